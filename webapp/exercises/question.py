"""Multiple choice. The options and their explanations are among the lesson's words."""

from webapp.exercises.exercise import Answer, Exercise
from webapp.inputs import Params, integer
from webapp.verdict import Verdict, wrong

MAX_OPTIONS = 9


class Question(Exercise):
    kind = "question"
    settings = ("answer",)

    def __init__(self, params: Params) -> None:
        self.right = integer(params, "answer", 1, MAX_OPTIONS)

    def read(self, form: Params) -> Answer:
        return Answer(form.get("option", ""))

    def option(self, answer: Answer) -> int:
        """The chosen option from 1, or 0."""
        return integer({"option": answer.text}, "option", 1, MAX_OPTIONS, default=0)

    def judge(self, answer: Answer) -> Verdict | None:
        if not (option := self.option(answer)):
            return None
        return Verdict("right") if option == self.right else wrong(f"option-{option}")
