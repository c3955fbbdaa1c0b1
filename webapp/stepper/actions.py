"""What a stepper's buttons do to its session."""

from collections.abc import Callable

from webapp.course import predict
from webapp.i18n import _, number
from webapp.inputs import BadInput, Fields, integer, one_of
from webapp.mazes.address import MazeSetup
from webapp.search.backtracker import MAX_MOVES, POP
from webapp.stepper.comparison import dead_ends, explain_difference
from webapp.stepper.maze_scene import MazeScene
from webapp.stepper.session import MAX_TRIES, Session


def act(session: Session, fields: Fields) -> str:
    """Do what the pressed button asks, and return the name of that action."""
    action = "guess" if "guess" in fields else "goto" if "goto" in fields else None
    action = action or one_of(fields, "do", _ACTIONS, default="next")
    seen, score = session.furthest, session.score
    _ACTIONS[action](session, fields)
    if "predict" in session.views and session.furthest > seen:
        if session.score == score:  # Moves that were shown without a guess count as missed.
            session.score = score.after(session.furthest - seen)
        session.earned = session.ended and session.score.passed
    return action


def _next(session: Session, fields: Fields) -> None:
    if session.ended:
        return
    if "fine" in session.views:
        run = session.runs[0]
        run.advance(one_try=True)
        session.seek(run.step, run.tries)
    else:
        session.seek(session.step + 1)


def _back(session: Session, fields: Fields) -> None:
    if session.tries:
        session.seek(session.step, session.tries - 1)
    elif session.step:
        session.seek(session.step - 1, MAX_TRIES if "fine" in session.views else None)
    session.note = _("You rewound to step %(step)s. That is not backtracking.", step=session.step)


def _jump(session: Session, step: int) -> None:
    session.seek(step, 0 if "fine" in session.views else None)


def _again(session: Session, fields: Fields) -> None:
    """Forget a prediction's score too, which Reset does not."""
    _jump(session, 0)
    session.score, session.furthest = predict.Score(), 0


def _dead_end(session: Session, fields: Fields) -> None:
    while not session.ended:
        session.seek(session.step + 1)
        stuck = [
            not (run.outcome or run.at_find) and run.log[-1] != POP and run.peek()[1] == POP
            for run in session.runs
        ]
        if any(stuck):
            session.note = _("A dead end: the next step will backtrack.")
            if isinstance(session.setup, MazeSetup) and len(stuck) == 2:
                session.note = dead_ends(session.setup, stuck)
            return
    session.note = _("The search met no further dead end.")


def _solution(session: Session, fields: Fields) -> None:
    run, found = session.runs[0], len(session.runs[0].finds)
    while not run.outcome and len(run.finds) == found:
        run.advance()
    session.seek(run.step)


def _difference(session: Session, fields: Fields) -> None:
    if not isinstance(session.setup, MazeSetup) or len(session.runs) < 2:
        raise BadInput(_("Only a comparison has a first difference."))
    step, session.note = explain_difference(session.setup)
    if step:
        session.seek(step)


def _guess(session: Session, fields: Fields) -> None:
    scene = session.scenes[0]
    if not isinstance(scene, MazeScene) or "predict" not in session.views:
        raise BadInput(_("This stepper is not asking for a prediction."))
    if session.ended:
        return
    fresh = session.step == session.furthest
    guess = predict.read_guess(scene.run, fields["guess"])
    if mistake := predict.diagnose(scene.run, guess, with_d="stack" in session.views):
        session.note, session.narrates = mistake, False
        session.score = session.score._replace(stumbled=True) if fresh else session.score
        return
    seen = session.furthest
    session.seek(session.step + 1)
    answered = session.step
    while session.skips and predict.is_dull(scene.run):
        session.seek(session.step + 1)
    if moves := session.furthest - seen:
        session.score = session.score.after(moves, right=fresh, skipped=moves - fresh)
    session.note = _("Right.")
    if skipped := session.step - answered:
        session.note = _("Right. Corridor steps skipped: %(count)s.", count=number(skipped))
        session.narrates = session.ended


_ACTIONS: dict[str, Callable[[Session, Fields], None]] = {
    "next": _next,
    "back": _back,
    "reset": lambda session, fields: _jump(session, 0),
    "again": _again,
    "end": lambda session, fields: session.seek(MAX_MOVES),
    "seek": lambda session, fields: _jump(session, integer(fields, "to", 0, MAX_MOVES)),
    "goto": lambda session, fields: _jump(session, integer(fields, "goto", 0, MAX_MOVES)),
    "dead-end": _dead_end,
    "solution": _solution,
    "difference": _difference,
    "guess": _guess,
    "show": lambda session, fields: None,
}
