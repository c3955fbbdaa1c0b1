"""Long computations give way to other learners' steps.

Python runs one thread at a time, and hands over so grudgingly that a step would queue for the
interpreter a dozen times. So a long computation sleeps whenever steps are coming in.
"""

from threading import get_ident
from time import monotonic, sleep

_PAUSE = 0.003  # Seconds.
_latest = (0.0, 0)  # When a step was last asked for, and in which thread.


def note_step() -> None:
    global _latest
    _latest = monotonic(), get_ident()


def give_way() -> None:
    """Call this after about every half millisecond of work."""
    moment, thread = _latest
    if thread != get_ident() and monotonic() - moment < _PAUSE:
        sleep(_PAUSE)
