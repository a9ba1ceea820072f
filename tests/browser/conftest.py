from contextlib import ExitStack

import pytest

from scripts import client
from scripts.browser import DESKTOP, Tab, launched, served
from tests.browser.support import forget_games


@pytest.fixture(scope="session")
def site():
    if missing := client.missing_programs():
        pytest.skip(f"needs {' and '.join(missing)}")
    return client.site()


# Playwright keeps an event loop running, so it must not outlive these tests.
@pytest.fixture(scope="package")
def browser(site):
    # Optimising WebAssembly takes longer than a short test gains by it.
    with launched("--js-flags=--liftoff-only") as chromium:
        yield chromium


@pytest.fixture(scope="package")
def url(site):
    """The site is served under a path, as on GitHub Pages."""
    with served(site.parent) as server:
        yield f"{server.url}{site.name}/"


def new_profile(browser, **options):
    """Only a test of the service worker waits for it to fetch the site."""
    usual = {"locale": "en", "reduced_motion": "reduce", "service_workers": "block"}
    return browser.new_context(**{**DESKTOP, **usual, **options})


@pytest.fixture
def device(browser):
    with ExitStack() as profiles:
        yield lambda **options: profiles.enter_context(new_profile(browser, **options))


@pytest.fixture(scope="package")
def loaded_tab(browser, url):
    with new_profile(browser) as profile:
        yield Tab(profile).open(url)


@pytest.fixture
def tab(loaded_tab):
    """Python takes seconds to load, so tests share a tab. Each finds the hall, and no games."""
    yield loaded_tab
    errors, loaded_tab.errors[:] = list(loaded_tab.errors), []
    for other in loaded_tab.page.context.pages[1:]:
        other.close()
    while loaded_tab.choice("escape").count():
        loaded_tab.press("Escape")
    forget_games(loaded_tab)
    assert errors == []
