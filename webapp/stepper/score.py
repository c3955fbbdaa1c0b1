"""The score of a prediction, which the page carries."""

import re
from typing import NamedTuple

from webapp.i18n import _
from webapp.inputs import BadInput, excerpt


class Score(NamedTuple):
    right: int = 0  # At the first attempt.
    asked: int = 0
    stumbled: bool = False  # The open question has had a wrong answer.
    skipped: int = 0  # Moves along corridors, which were not asked.

    def __str__(self) -> str:
        text = f"{self.right}-{self.asked}-{self.stumbled:d}"
        return f"{text}-{self.skipped}" if self.skipped else text

    @classmethod
    def read(cls, text: str) -> "Score":
        if not text:
            return cls()
        if parts := re.fullmatch(r"(\d{1,6})-(\d{1,6})-([01])(?:-(\d{1,6}))?", text):
            return cls(int(parts[1]), int(parts[2]), parts[3] == "1", int(parts[4] or 0))
        raise BadInput(_("“%(text)s” is not a score.", text=excerpt(text)))

    def after(self, moves: int, right: bool = False, skipped: int = 0) -> "Score":
        """After this many new moves were shown, of which the first may have been predicted."""
        right = right and not self.stumbled
        return Score(
            self.right + right, self.asked + moves - skipped, False, self.skipped + skipped
        )

    @property
    def passed(self) -> bool:
        return 0 < self.asked <= 2 * self.right
