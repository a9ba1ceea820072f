"""An update from the site of the last release, which is built from the repository's history."""

import io
import os
import subprocess
import sys
import tarfile

import pytest

from scripts.browser import Tab, served
from scripts.browser_tour import go_on_with
from tests.browser.support import reload, stored_games
from tests.support import ROOT, SAMPLES
from tiltyard.frontends.web.site.build import copy_site
from tiltyard.store.record_file import read_record

RELEASE = "9569606"


def build_release(folder):
    source = subprocess.run(["git", "archive", RELEASE, "tiltyard"], cwd=ROOT, capture_output=True)
    if source.returncode:
        pytest.skip("needs the repository's history")
    with tarfile.open(fileobj=io.BytesIO(source.stdout)) as archive:
        archive.extractall(folder, filter="data")
    own = {"TILTYARD_HOME": str(ROOT / ".pytest_cache/released-site"), "PYTHONPATH": ""}
    command = [sys.executable, "-m", "tiltyard", "web", "--out", "host"]
    subprocess.run(command, cwd=folder, env=os.environ | own, check=True)
    return folder / "host"


@pytest.mark.thorough
def test_games_a_kit_and_settings_come_through_the_update(device, site, tmp_path):
    host, saga = build_release(tmp_path), read_record(str(SAMPLES / "record-v1-saga.json"))
    with served(host) as server:
        tab = Tab(device(service_workers="allow")).open(server.url)
        tab.page.wait_for_function("() => navigator.serviceWorker.controller")
        tab.press("o", "2", "Escape", "5", "e", "Enter", "Escape")
        tab.press("3", "Enter", "3", "4", "Escape", "Escape")
        moves = saga.moves[: saga.moves.index("town") + 1]
        go_on_with(tab, saga._replace(moves=moves, started=2**31 - 1))  # It is listed first.
        assert tab.layout == "saga/counter"
        tab.press("Escape")
        games, theme = stored_games(tab), tab.page.get_attribute("html", "data-theme")

        copy_site(site, host)
        for path in host.iterdir():  # This site may have been built before the release's was.
            path.touch()
        tab.page.evaluate("navigator.serviceWorker.ready.then((one) => one.update()).then(() => 0)")
        tab.page.get_by_text("A new version is ready").wait_for()
        tab.page.reload()
        tab.page.wait_for_selector(".board")
        assert tab.settle().tap("C").layout == "saga/counter"
    assert stored_games(reload(tab)) == games  # The host has gone by now.
    assert tab.page.get_attribute("html", "data-theme") == theme
    assert "The Saga" in tab.press("Escape").choice("C").inner_text()
    assert tab.press("5").page.locator(".items .tile").count() == 3
    assert "Round 4" in tab.press("Escape", "7", "ArrowDown", "Enter", "4").text
