"""The causes that the judge can name, in a teacher's words. No hint gives away any code."""

from typing import NamedTuple

from webapp.i18n import N_


class Cause(NamedTuple):
    title: str
    words: str
    lesson: str
    hints: tuple[str, ...] = ()


CAUSES = {
    "no-marks": Cause(
        N_("It walks in circles"),
        N_("It enters the same cells again and again, because nothing keeps it out of them."),
        "visited",
        (
            N_("Step through the replay until the walker enters a cell for the second time."),
            N_("A cell must get its mark when it is entered, and a marked cell must be refused."),
        ),
    ),
    "no-undo": Cause(
        N_("Dead ends stay in the path"),
        N_("%(cell)s does not lead to the goal, but it is still in the answer."),
        "stack",
        (
            N_("Watch your path while the walker leaves a dead end. Does the path get shorter?"),
            N_("What is added on the way in must be taken away on the way back."),
        ),
    ),
    "outside": Cause(
        N_("It leaves the grid"),
        N_("It reads or walks beyond the edge of the maze."),
        "maze-array",
        (
            N_(
                "A maze has four edges. Which does your program test for? In Python, the index −1 "
                "is no error: it means the last row or column."
            ),
            N_("Test that a cell is inside before you read it. The last index is the length − 1."),
        ),
    ),
    "swapped": Cause(
        N_("Rows and columns are mixed up"),
        N_("It is right wherever it makes no difference which is the row and which the column."),
        "maze-array",
        (
            N_("A cell is (row, column). The row says how far down, and comes first."),
            N_("Check every index and every limit: is it about the rows, or about the columns?"),
        ),
    ),
    "gives-up": Cause(
        N_("It gives up too early"),
        N_("When one direction fails, it stops, although others are still untried."),
        "try-fail-go-back",
        (
            N_("Go to the mistake. Which directions has the walker tried there, and which not?"),
            N_("Only success may end the loop over the directions. After a failure it goes on."),
        ),
    ),
    "lost-result": Cause(
        N_("The success gets lost"),
        N_("It reaches the goal, but the answer does not come back from there."),
        "recursion",
        (
            N_("Step on from the moment at which the walker is on the goal. Who is told?"),
            N_("Each function on the way back must look at the result, and return it in turn."),
        ),
    ),
    "missing-direction": Cause(
        N_("A direction is missing"),
        N_("It never goes %(directions)s, even where that is the only way."),
        "maze-array",
        (
            N_("Write down what each of your moves adds to the row and to the column."),
            N_("Check the signs in your table of directions, and that the loop gets to its end."),
        ),
    ),
    "through-walls": Cause(
        N_("It walks through walls"),
        N_("It enters %(cell)s as if that were floor."),
        "maze-array",
        (
            N_("There are three reasons to refuse a cell. Which of them does your program know?"),
            N_("Look at what the maze holds in the new cell, before the walker goes there."),
        ),
    ),
    "path-ends": Cause(
        N_("The ends of the path are wrong"),
        N_("The search is right. But a path must begin on the start, and end on the goal."),
        "stack",
        (
            N_("Compare the first and the last cell of your answer with those of the right one."),
            N_("When are start and goal added? A path that is read from the goal runs backwards."),
        ),
    ),
    "no-path": Cause(
        N_("It fails where there is no path"),
        N_("It is right on every maze that has a path."),
        "try-fail-go-back",
        (
            N_("What does your program do once it has tried everything in vain?"),
            N_("The end of a failed search needs an answer of its own."),
        ),
    ),
    "stale-state": Cause(
        N_("It is right only the first time"),
        N_("The first call leaves something behind that spoils the next."),
        "write-it-yourself",
        (
            N_("Look at the variables at step 0 of the replay. Are they as empty as you expect?"),
            N_("Globals and default arguments are made only once. Make them anew in each call."),
        ),
    ),
    "erases-marks": Cause(
        N_("It searches the same cells over and over"),
        N_(
            "It is right on small mazes. But it enters a cell anew by each route that leads "
            "there, and in an open room there are millions of routes."
        ),
        "visited",
        (
            N_("Watch the marks while the walker backtracks."),
            N_("A cell that failed once will fail again. To find one path, let its mark stay."),
        ),
    ),
    "keeps-marks": Cause(
        N_("A mark blocks other paths"),
        N_("%(cell)s keeps its mark after the walker has left, so no later path can use it."),
        "shortest",
        (
            N_("Watch the marks after the first path has been counted."),
            N_("To find all paths, every mark must go when its cell is left, the goal’s too."),
        ),
    ),
}

# What was seen, where that is not enough to name a cause.
CLUES = {
    "shared-rows": N_(
        "All rows of `%(name)s` are one and the same list, so a mark in one row shows in every "
        "row. Multiplying a list does not copy what is in it."
    ),
    "one-cell": N_("Here the start is the goal. The path is that one cell."),
    "never": N_("It finds no path on any maze, not even when the goal is next to the start."),
    "edge": N_(
        "With a border of walls around this maze it is right. So look at how it treats the first "
        "and the last row and column."
    ),
    "one-path": N_("It is right on the small mazes that have at most one path."),
}
