"""A problem for tests: a number's factorisations. Its choices depend on the state, and are many."""

from dataclasses import dataclass

from webapp.inputs import integer
from webapp.search.depth_first import depth_first
from webapp.search.trace import Trace
from webapp.stepper.search_scene import SearchScene
from webapp.stepper.setup import Program, Setup


class Factors:
    """A state is what is left of the number, and the factor that was taken out last."""

    def __init__(self, number):
        self.start = (number, 2)

    def choices(self, state):
        return range(state[1], state[0] + 1)

    def refusal(self, state, factor):
        return "remainder" if state[0] % factor else None

    def make(self, state, factor):
        return state[0] // factor, factor

    def undo(self, state):
        pass

    def is_solution(self, state):
        return state[0] == 1


class FactorsScene(SearchScene):
    template = "problems/factors/scene.html"
    function = "split"
    frame_heading = "(rest, d)"
    counter_names = ("solutions",)

    def narration(self):
        return f"{self.run.turn.kind} {self.run.state}"

    def counters(self):
        return (self.run.solutions,)

    def arguments(self, state):
        return str(state[0])

    state_name = arguments

    def variables(self):
        return {}

    def program(self):
        raise NotImplementedError("The view “code” is not offered.")


@dataclass(frozen=True)
class FactorsSetup(Setup):
    kind, title, names = "factors", "Factors", ("factors",)

    number: int

    @classmethod
    def read(cls, params):
        return cls(integer(params, "factors", 2, 1000, default=300))

    def params(self):
        return {"factors": str(self.number)}

    def runs(self):
        return [Trace(depth_first(Factors(self.number)), find_all=True)]

    def scene(self, run, element_id):
        return FactorsScene(run, element_id)

    def views(self):
        return ["stack", "calls", "tree", "fine"]

    def program(self, params):
        return Program("factors", self)


TEMPLATES = {
    "problems/factors/scene.html": """
        {% macro board(scene) %}<svg id="{{ scene.id }}-pieces">{{ pieces(scene) }}</svg>
        {% endmacro %}
        {% macro pieces(scene) %}<text>{{ scene.run.path() }}</text>{% endmacro %}
        {% macro legend(scenes) %}{% endmacro %}"""
}
