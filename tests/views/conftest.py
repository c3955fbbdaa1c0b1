import pytest

pytest.register_assert_rewrite("tests.views.expected", "tests.views.panels", "tests.views.trees")


@pytest.fixture(scope="session")
def client(app):
    """One for all, so that a property test may use it for each of its examples."""
    return app.test_client()
