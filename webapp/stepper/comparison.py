"""What a stepper asks about two runs side by side."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from webapp.i18n import _, capitalised


class Comparison(ABC):
    figure_names: tuple[str, ...]

    @abstractmethod
    def titles(self) -> Sequence[tuple[str, str]]:
        """For each side, a short heading and what to add in small print."""

    @abstractmethod
    def names(self) -> Sequence[str]:
        """What a sentence calls each run."""

    @abstractmethod
    def figures(self) -> Sequence[Sequence[object]]:
        """For each side, the values for `figure_names`."""

    @abstractmethod
    def result(self) -> str:
        """What there is to say once a run has ended."""

    @abstractmethod
    def difference(self) -> tuple[int | None, str]:
        """The first step that the two runs make differently, and why they do."""

    def dead_ends(self, stuck: list[bool]) -> str:
        """Which of the two runs stands in a dead end."""
        if all(stuck):
            return _("Both are in a dead end: the next step will backtrack.")
        name = self.names()[stuck.index(True)]
        return capitalised(_("%(run)s is in a dead end: its next step will backtrack.", run=name))
