import json
from contextlib import contextmanager
from pathlib import Path

from tiltyard.store.record_file import from_json

_ROWS = """() => new Promise((done) => {
    indexedDB.open("tiltyard").onsuccess = ({ target: { result } }) => {
        result.transaction("rows").objectStore("rows").getAll().onsuccess = (got) =>
            done(got.target.result);
    };
})"""

# The short timers are left alone, because `Tab.settle` waits with them.
_HOLD_TIMERS = """() => {
    const usual = window.usualSetTimeout = setTimeout;
    window.setTimeout = (act, ms) => usual(act, ms > 10 ? 3_600_000 : ms);
}"""

SERIOUS_FAULTS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""


@contextmanager
def animation_held(tab):
    """An animation stays on its first frame until it is skipped, so a slow test cannot miss it."""
    tab.page.evaluate(_HOLD_TIMERS)
    try:
        yield
    finally:
        if not tab.page.is_closed():
            tab.page.evaluate("() => { window.setTimeout = usualSetTimeout }")


def stored_games(tab):
    rows = map(json.loads, tab.page.evaluate(_ROWS))
    return [from_json(row["record"]) for row in rows if "record" in row]


def forget_games(tab):
    tab.page.evaluate(
        """() => new Promise((done) => {
            indexedDB.open("tiltyard").onsuccess = ({ target: { result } }) => {
                const rows = result.transaction("rows", "readwrite").objectStore("rows");
                rows.clear().onsuccess = done;
            };
        }).then(() => 0)"""
    )
    while (toast := tab.page.locator(".toast button")).count():
        toast.first.click()


def downloaded(tab, key):
    with tab.page.expect_download() as download:
        tab.tap(key)
    return Path(download.value.path()).read_bytes()


def upload(tab, key, name, content):
    """Returns the messages that follow."""
    with tab.page.expect_file_chooser() as chooser:
        tab.reach(key).click()
    tab.page.evaluate("document.body.toggleAttribute('data-waiting', true)")
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})
    return toasts(tab.settle())


def toasts(tab):
    return tab.page.locator(".toast p").all_text_contents()


def follow(tab, link):
    tab.page.evaluate(
        """link => new Promise((done) => {
            addEventListener("popstate", () => done(), { once: true });
            location.hash = link;
        })""",
        link,
    )
    return tab.settle()


def travel(tab, steps):
    tab.page.evaluate(
        """steps => new Promise((done) => {
            addEventListener("popstate", () => done(), { once: true });
            history.go(steps);
        })""",
        steps,
    )
    return tab.settle()


def reload(tab):
    tab.page.reload()
    return tab.settle()
