"""Predicting the next move of any search: what a wrong guess has misunderstood."""

from typing import TYPE_CHECKING, Any

from webapp.i18n import _
from webapp.inputs import integer
from webapp.verdict import Verdict, wrong

if TYPE_CHECKING:
    from webapp.stepper.search_scene import SearchScene

BACK = "back"


def judge(scene: "SearchScene[Any]", guess: str) -> Verdict:
    """A guess is BACK, or the number of one of the scene's options."""
    run, options = scene.run, scene.options()
    coming = run.next_move
    if guess == BACK or not options:
        if coming.kind == "left":
            return Verdict("right")
        return wrong("gives-up", _("Not yet: a choice that is allowed here is still untried."))
    d = integer({"guess": guess}, "guess", 0, len(options) - 1)
    if coming.kind == "entered" and d == coming.d:
        return Verdict("right")
    if d < coming.first:
        why = _("That choice was dealt with here already. The search resumes after its last one.")
        return wrong("tries-again", why)
    if d - coming.first < len(coming.refusals):
        choice, reason = coming.refusals[d - coming.first]
        return wrong(reason, scene.why_refused(choice, reason))
    return wrong(
        "wrong-order", _("An earlier choice is allowed, and the search takes them in order.")
    )
