"""The short cuts against Jinja as it comes."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jinja2 import Environment
from markupsafe import Markup

from webapp.web.compiling import quicken

MACROS = """
{% macro one(a) %}<i title="{{ a }}">{{ a }}</i>{% endmacro %}
{% macro two(a, b="<") %}{{ a }}{{ one(b) }}{% endmacro %}
{% macro bare() %}<br>{% endmacro %}
{% macro around(a) %}{{ a }}{{ caller() if caller is defined }}{% endmacro %}
{% macro many(a) %}{{ a }}{{ varargs|join }}{{ kwargs|xmlattr }}{% endmacro %}
"""
USES = """
{{ x }} {{ one(x) }} {{ two(x) }} {{ two(x, x) }} {{ two(b=x, a=1) }} {{ bare() }} {{ around(x) }}
{% call around(x) %}{{ x }}{% endcall %} {{ many(x) }} {{ many(x, x, id=x) }} {{ one(x) ~ x }}
{% set kept %}{{ x }}{% endset %}{{ kept }} {% filter upper %}{{ x }}{% endfilter %}
{% for y in (x, x) %}{% set z = y %}{{ one(z) }}{{ one(y)|length }}{% endfor %}
"""
TEXTS = st.text("a <>&\"'迷")


def template(source, is_quick, escapes=True):
    environment = Environment(autoescape=escapes)
    if is_quick:
        quicken(environment)
    return environment.from_string(MACROS + source)


@pytest.mark.parametrize("escapes", [True, False])
def test_a_template_draws_what_it_would_without_them(escapes):
    quick, plain = (template(USES, is_quick, escapes) for is_quick in (True, False))

    @given(TEXTS | TEXTS.map(Markup) | st.integers() | st.booleans() | st.none() | st.lists(TEXTS))
    def check(value):
        assert quick.render(x=value) == plain.render(x=value)
        ours, theirs = quick.module.one(value), plain.module.one(value)
        assert (type(ours), ours) == (type(theirs), theirs)

    check()


def test_too_many_arguments_are_still_an_error():
    with pytest.raises(TypeError, match="not more than 1"):
        template("{{ one(1, 2) }}", is_quick=True).render()
