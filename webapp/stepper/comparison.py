"""What there is to say about two runs on one maze."""

from webapp.i18n import _, number, sentences
from webapp.mazes import words
from webapp.mazes.address import MazeSetup
from webapp.search.backtracker import POP
from webapp.search.difference import first_difference
from webapp.search.walker import MazeRun
from webapp.stepper.maze_scene import MazeScene
from webapp.stepper.narration import refusal


def explain_difference(setup: MazeSetup) -> tuple[int | None, str]:
    """The first step that the two runs make differently, and why they do."""
    runs = first_difference(setup.maze, *setup.rules)
    if not runs:
        return None, _("The two runs make the same moves from beginning to end.")
    a, b = runs
    names = words.run_names(*setup.rules)
    where = _(
        "They part at %(cell)s, in step %(step)s: %(a)s, but %(b)s.",
        cell=setup.maze.cell(a.stack[-1]),
        step=number(a.step + 1),
        a=_intention(a, names[0]),
        b=_intention(b, names[1]),
    )
    why = _obstacle(a, b, names[1]) or _obstacle(b, a, names[0])
    why = why or _("Both ways are open, and each run takes the one that comes first in its order.")
    return a.step + 1, sentences(where, words.capitalised(why))


def dead_ends(setup: MazeSetup, stuck: list[bool]) -> str:
    """Which of the two runs stands in a dead end."""
    if all(stuck):
        return _("Both are in a dead end: the next step will backtrack.")
    name = words.run_names(*setup.rules)[stuck.index(True)]
    return words.capitalised(_("%(run)s is in a dead end: its next step will backtrack.", run=name))


def _next_direction(run: MazeRun) -> str | None:
    choice = run.peek()[1]
    return None if choice == POP or run.outcome else run.problem.rules.order[choice]


def _intention(run: MazeRun, name: str) -> str:
    if direction := _next_direction(run):
        return _("%(run)s goes %(direction)s", run=name, direction=words.name(direction))
    if run.outcome or len(run.stack) == 1:
        return _("%(run)s stops", run=name)
    return _("%(run)s backtracks", run=name)


def _obstacle(leader: MazeRun, other: MazeRun, name: str) -> str:
    """What keeps the other run from going where the leader goes, if anything does."""
    direction, order = _next_direction(leader), other.problem.rules.order
    if not direction:
        return ""
    values = {"run": name, "direction": words.name(direction)}
    if direction not in order:
        return _("%(run)s never tries %(direction)s: it is not in its order.", **values)
    if reason := other.problem.check(other, order.index(direction)):
        return _("%(run)s may not follow: %(why)s.", run=name, why=refusal(reason, [direction]))
    if order.index(direction) <= other.tried[-1]:
        return _("%(run)s has tried %(direction)s here already.", **values)
    return ""


def verdict(a: MazeScene, b: MazeScene) -> str:
    """The result, once both runs have ended."""
    ended = [scene for scene in (a, b) if scene.run.outcome]
    if not ended:
        return ""
    names = dict(zip((a, b), words.run_names(a.rules, b.rules), strict=True))
    found = sorted((s for s in ended if s.run.outcome == "found"), key=lambda s: s.run.depth)
    if len(ended) == 1:
        parts = [_("%(run)s has ended and waits for the other.", run=names[ended[0]])]
    elif len(found) == 2:
        parts = [
            _lengths(found[0].run, found[1].run, names[found[0]]),
            _effort(a.run, b.run, *names.values()),
        ]
    else:
        parts = [_ending(scene, name) for scene, name in names.items()]
    return sentences(*map(words.capitalised, parts))


def _lengths(shorter: MazeRun, longer: MazeRun, name: str) -> str:
    if shorter.depth == longer.depth:
        return _(
            "Both arrive, on paths of equal length: %(length)s.",
            length=words.moves(shorter.depth - 1),
        )
    return _(
        "Both arrive, and %(run)s found the shorter path: its length is %(length)s, against "
        "%(other)s.",
        run=name,
        length=number(shorter.depth - 1),
        other=number(longer.depth - 1),
    )


def _effort(a: MazeRun, b: MazeRun, name_a: str, name_b: str) -> str:
    if a.step == b.step:
        return _("They searched equally long.")
    return _(
        "%(run)s searched less: %(moves)s in all, against %(other)s.",
        run=name_a if a.step < b.step else name_b,
        moves=words.moves(min(a.step, b.step)),
        other=number(max(a.step, b.step)),
    )


def _ending(scene: MazeScene, name: str) -> str:
    run = scene.run
    if run.outcome == "found":
        return _(
            "%(run)s arrives, on a path of %(length)s.", run=name, length=words.moves(run.depth - 1)
        )
    if scene.shortest is None:
        return _("%(run)s cannot arrive: its rules allow no path.", run=name)
    if run.outcome == "loop":
        return _("%(run)s circles for ever, although a path exists.", run=name)
    if run.outcome == "limit":
        return _("%(run)s reaches the limit of moves, although a path exists.", run=name)
    return _("%(run)s gives up, although a path exists.", run=name)


def titled(scenes: list[MazeScene]) -> list[tuple[MazeScene, str]]:
    """The two scenes, each with a short heading."""
    a, b = scenes
    if len(a.rules.order) == len(b.rules.order):
        return [(a, "A"), (b, "B")]
    return [(scene, words.direction_count(scene.rules.order)) for scene in scenes]
