import pytest
from playwright.sync_api import expect

from tests.browsers import launched, mock_cdn
from tests.servers import Server

expect.set_options(timeout=10_000)


@pytest.fixture(scope="session")
def server():
    with Server() as server:
        yield server


@pytest.fixture(scope="session")
def browser():
    with launched() as browser:
        yield browser


@pytest.fixture
def visitor(browser, server):
    """Makes pages, each for a new learner. A script error or a breach of the policy fails."""
    contexts, faults = [], []

    def note(message):
        if "Content Security Policy" in message.text and "frame-ancestors" not in message.text:
            faults.append(message.text)

    def visitor(cdn="working", **options):
        options = {"base_url": server.url, "viewport": {"width": 1280, "height": 720}, **options}
        context = browser.new_context(**options)
        context.set_default_timeout(10_000)
        contexts.append(context)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", note)
        page = context.new_page()
        page.cdn_requests = mock_cdn(context, cdn)
        page.breaches = faults
        page.hanging = page.cdn_requests if cdn == "hanging" else []
        return page

    yield visitor
    for context in contexts:
        for route in context.pages[0].hanging:
            route.abort()
        context.close()
    assert faults == []


@pytest.fixture
def page(visitor):
    return visitor()


@pytest.fixture
def phone(visitor):
    return visitor(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
