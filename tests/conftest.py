import pytest
from hypothesis import Phase, settings

from webapp import create_app
from webapp.i18n import language

_QUICK = {"derandomize": True, "max_examples": 80, "phases": [Phase.explicit, Phase.generate]}
settings.register_profile("quick", database=None, deadline=None, **_QUICK)
settings.register_profile("long", database=None, deadline=None, max_examples=20_000)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def english():
    language.set("en")


@pytest.fixture(scope="session")
def app():
    app = create_app()
    app.testing = True
    return app


@pytest.fixture
def client(app):
    return app.test_client()
