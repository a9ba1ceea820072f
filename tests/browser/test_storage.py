import shutil

import pytest

from scripts.browser import PHONE, Tab, served
from scripts.browser_tour import take_up
from tests.browser.support import animation_held, downloaded, reload, stored_games, toasts, upload
from tests.support import SAMPLES, record_of, saved

DUEL = record_of("duel", 2)
_FULL = """IDBObjectStore.prototype.add = () => {
    throw new DOMException("", "QuotaExceededError");
}"""


def own_moves(record):
    return [move for move in record.moves if not move.startswith("coin")][::2]


def test_a_move_that_was_shown_survives_closing_the_tab_at_once(device, url):
    profile = device(reduced_motion="no-preference")
    tab = Tab(profile).open(url)
    take_up(tab, DUEL)
    with animation_held(tab.press("3")):
        tab.page.keyboard.press("4")
        tab.page.wait_for_selector(".app[data-busy=true]")  # The round has begun to play.
        tab.page.close()
    tab = Tab(profile).open(url).press("6")
    assert "Round 3" in tab.text
    assert own_moves(*stored_games(tab)) == ["block", "rest"]


def test_two_tabs_that_go_on_with_one_game_each_keep_their_own(tab, url):
    take_up(tab, DUEL)
    tab.press("3")
    other = Tab(tab.page.context).open(url).press("6")
    for _round in range(2):
        tab.press("4")
        other.press("2")
    assert sorted(map(own_moves, stored_games(tab))) == [
        ["block", "half", "half"],
        ["block", "rest", "rest"],
    ]


def test_with_full_storage_there_is_one_warning_and_nothing_is_lost(tab):
    take_up(tab, DUEL)
    (worker,) = tab.page.workers
    worker.evaluate("() => { self.add = IDBObjectStore.prototype.add }")
    worker.evaluate(f"() => {{ {_FULL} }}")
    (warning,) = toasts(tab.press("3"))
    assert "storage is full" in warning
    tab.page.get_by_label("close").click()
    assert toasts(tab.press("4")) == []
    assert stored_games(tab) == []
    worker.evaluate("() => { IDBObjectStore.prototype.add = self.add }")
    assert own_moves(*stored_games(tab.press("3"))) == ["block", "rest", "block"]


def test_with_storage_refused_play_goes_on(device, url, site):
    profile, (script,) = device(), site.glob("*/main-*.js")
    refuse = 'Object.defineProperty(self, "{}", {{ get() {{ throw new DOMException("") }} }});'
    profile.add_init_script(refuse.format("localStorage"))
    body = 'IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError") };'
    body += script.read_text()
    profile.route("**/main-*.js", lambda to: to.fulfill(body=body, content_type="text/javascript"))
    tab = Tab(profile).open(url)
    take_up(tab, DUEL)
    assert "Round 3" in tab.press("3", "4").text
    assert ["switched off" in one for one in toasts(tab)] == [True]


def test_games_pass_from_the_terminal_to_the_browser_and_back(tab, cli, file):
    for sample in sorted(SAMPLES.glob("record-v1-*.json")):
        cli("import", sample)
    cli("duel", "4/2/2:human", "2/4/2", "--seed", 1, typed="3")
    exported = cli("export", "--all").out.encode()
    assert "cut.json" in upload(tab.press("7"), "I", "cut.json", exported[:-99])[0]
    assert "added: 6." in upload(tab, "I", "all.json", exported)[-1]
    assert "Round 3" in tab.press("Enter", "4").text
    back = downloaded(tab.press("Escape", "7"), "E")
    assert "added: 0. Brought up to date: 1. Here already: 5." in cli("import", file(back)).out
    assert own_moves(saved(6)) == ["block", "rest"]


_AN_IPHONE = """
    Object.assign(navigator, { standalone: location.search === "?app", canShare: () => true });
    navigator.share = async ({ files: [file] }) => window.shared = [file.name, await file.text()];
    navigator.clipboard.writeText = async () => { throw new DOMException("", "NotAllowedError") };
    window.asked = 0;
    navigator.storage.persist = async () => ++asked;
"""


@pytest.mark.thorough
def test_a_player_is_led_from_safari_to_the_installed_app_without_a_file(device, url):
    def iphone(address):
        (profile := device(**PHONE)).add_init_script(_AN_IPHONE)
        return Tab(profile).open(address)

    def remarks(tab):
        return "".join(tab.page.locator(".remark").all_text_contents())

    def click(tab, label):
        tab.page.locator(".offer").get_by_role("button", name=label).click()
        return tab.settle()

    safari = iphone(url)
    assert (remarks(safari), safari.page.evaluate("asked")) == ("", 0)
    take_up(safari, DUEL)
    assert (remarks(safari.press("3", "4")), safari.page.evaluate("asked")) == ("", 1)
    while safari.choice("escape").count():
        safari.press("Escape")
    assert "The app starts without your games" in remarks(safari)
    text = downloaded(safari.press("7"), "E").decode()
    assert click(safari, "copy").page.locator(".offer textarea").input_value() == text
    click(safari, "share").page.wait_for_function("() => window.shared")
    assert safari.page.evaluate("shared") == ["tiltyard-games.txt", text]

    app = iphone(f"{url}?app")
    assert "Your games are still there" in remarks(app)
    with app.page.expect_file_chooser() as chooser:
        app.press("7").tap("I")
    assert chooser.value.element.evaluate("input => input.isConnected")
    click(app, "paste").page.locator(".offer textarea").fill(text)
    assert stored_games(click(app, "open")) == stored_games(safari)
    assert remarks(app.press("Escape")) == ""


def test_a_file_is_copied_and_the_offer_ends_with_its_page(tab):
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    kit = downloaded(tab.press("5"), "S").decode()
    tab.page.locator(".offer").get_by_role("button", name="copy").click()
    tab.page.get_by_text("Copied.").wait_for()
    assert tab.page.evaluate("navigator.clipboard.readText()").splitlines() == kit.splitlines()
    downloaded(tab, "S")
    assert tab.press("Escape").page.locator(".offer").count() == 0


def version_of(tab):
    return tab.page.evaluate("document.querySelector('script[src]').src").split("/")[-2]


def test_it_installs_works_offline_and_updates_as_a_whole(device, site, tmp_path):
    host, newer = tmp_path / "host", "tiltyard-0123456789ab"
    shutil.copytree(site, host / "games")
    profile = device(service_workers="allow")
    with served(host) as server:
        tab = Tab(profile).open(f"{server.url}games/")
        tab.page.wait_for_function("() => navigator.serviceWorker.controller")
        manifest = profile.new_cdp_session(tab.page).send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")

        (host / "games").rename(host / "gone")
        reload(tab).press("2", "2", "h")  # The siege's solution is a file.
        assert tab.page.locator(".advised.best").count()
        game = tab.press("2", "o", "Escape").text

        (host / "gone" / site.name).rename(host / "gone" / newer)
        for path in (host / "gone/index.html", host / "gone/offline.js"):
            path.write_bytes(path.read_bytes().replace(site.name.encode(), newer.encode()))
        (host / "gone").rename(host / "games")
        tab.page.evaluate("navigator.serviceWorker.ready.then((one) => one.update()).then(() => 0)")
        tab.page.get_by_text("A new version is ready").wait_for()
        other = Tab(profile).open(f"{server.url}games/")
        assert version_of(other) == site.name  # The first tab still needs the old one.
        other.page.close()
        tab.page.reload()
        tab.page.wait_for_selector(f"script[src*={newer}]", state="attached")
        assert tab.settle().text == game
        assert [name.split()[-1] for name in tab.page.evaluate("caches.keys()")] == [newer]
