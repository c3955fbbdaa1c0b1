"""What a stepper's buttons do to its session."""

from collections.abc import Callable

from webapp.course import predict
from webapp.i18n import _, number
from webapp.inputs import BadInput, Fields, integer, one_of
from webapp.mazes.address import MazeSetup
from webapp.search.backtracker import MAX_MOVES, POP
from webapp.stepper.comparison import explain_difference
from webapp.stepper.maze_scene import MazeScene
from webapp.stepper.session import MAX_TRIES, Session


def act(session: Session, fields: Fields) -> str:
    """Do what the pressed button asks, and return the name of that action."""
    action = "guess" if "guess" in fields else "goto" if "goto" in fields else None
    action = action or one_of(fields, "do", _ACTIONS, default="next")
    _ACTIONS[action](session, fields)
    return action


def _next(session: Session, fields: Fields) -> None:
    if session.ended:
        return
    before, fresh = session.step, session.step == session.furthest
    if "fine" in session.views:
        run = session.runs[0]
        run.advance(one_try=True)
        session.seek(run.step, run.tries)
    else:
        session.seek(before + 1)
    if "predict" in session.views and fresh and session.step > before:
        session.score = session.score.after(right=False)


def _back(session: Session, fields: Fields) -> None:
    if session.tries:
        session.seek(session.step, session.tries - 1)
    elif session.step:
        session.seek(session.step - 1, MAX_TRIES if "fine" in session.views else None)
    session.note = _("You rewound to step %(step)s. That is not backtracking.", step=session.step)


def _jump(session: Session, step: int) -> None:
    session.seek(step, 0 if "fine" in session.views else None)


def _reset(session: Session, fields: Fields) -> None:
    _jump(session, 0)
    if "predict" in session.views:
        session.score, session.furthest = predict.Score(), 0


def _dead_end(session: Session, fields: Fields) -> None:
    while not session.ended:
        session.seek(session.step + 1)
        arrived = (run for run in session.runs if not (run.outcome or run.at_find))
        if any(run.log[-1] != POP and run.peek()[1] == POP for run in arrived):
            session.note = _("A dead end: the next step will backtrack.")
            return
    session.note = _("The walker entered no further dead end.")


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
    session.score = session.score.after(right=True) if fresh else session.score
    session.seek(session.step + 1)
    answered = session.step
    while "skip" in fields and predict.is_dull(scene.run):
        session.seek(session.step + 1)
    session.note = _("Right.")
    if skipped := session.step - answered:
        session.note = _("Right. Corridor steps skipped: %(count)s.", count=number(skipped))
        session.narrates = session.ended


_ACTIONS: dict[str, Callable[[Session, Fields], None]] = {
    "next": _next,
    "back": _back,
    "reset": _reset,
    "end": lambda session, fields: session.seek(MAX_MOVES),
    "seek": lambda session, fields: _jump(session, integer(fields, "to", 0, MAX_MOVES)),
    "goto": lambda session, fields: _jump(session, integer(fields, "goto", 0, MAX_MOVES)),
    "dead-end": _dead_end,
    "solution": _solution,
    "difference": _difference,
    "guess": _guess,
    "show": lambda session, fields: None,
}
