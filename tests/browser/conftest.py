import pytest

from scripts import client
from scripts.browser import DESKTOP, Tab, launched, served


@pytest.fixture(scope="session")
def site():
    if missing := client.missing_programs():
        pytest.skip(f"needs {' and '.join(missing)}")
    return client.site()


# Playwright keeps an event loop running, so it must not outlive these tests.
@pytest.fixture(scope="module")
def browser(site):
    with launched() as chromium:
        yield chromium


@pytest.fixture(scope="module")
def url(site):
    """The site is served under a path, as on GitHub Pages."""
    with served(site.parent) as server:
        yield f"{server.url}{site.name}/"


@pytest.fixture
def device(browser):
    """Makes a browser profile. Only a test of the service worker waits for it to fetch the site."""
    contexts = []

    def make(**options):
        usual = {"locale": "en", "reduced_motion": "reduce", "service_workers": "block"}
        contexts.append(browser.new_context(**{**DESKTOP, **usual, **options}))
        return contexts[-1]

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def tab(device, url):
    opened = Tab(device()).open(url)
    yield opened
    assert opened.errors == []
