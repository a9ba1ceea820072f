from tests.browser.support import toasts, upload
from tests.marking.support import model

_DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.toggleAttribute("data-waiting", true);
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
# A bare `except` swallows whatever the marker raises to stop the program.
_STUBBORN = (
    "answer = input().strip()",
    "try: answer = input().strip()\n        except: continue",
)


def test_a_pasted_program_is_played_and_marked(tab):
    tab.tap("M").page.get_by_label("Your program").fill(
        model("hero", *_STUBBORN, "= 5, 30", "= 5, 35")
    )
    text = tab.settle().tap("R").text
    assert "Passed: 11. Failed: 1. Unseen: 0." in text
    assert "FAIL: Every random quantity lies within 5 to 30" in text


def test_a_dropped_file_is_marked_in_the_confined_python(tab):
    tab.tap("M").page.get_by_label("Assignment: more").click(click_count=2)
    peeking = "import js, sys\nsys.exit(js.indexedDB.open('tiltyard'))"
    tab.settle().page.evaluate(_DROP, ["game.py", f"from colorama import Fore\n{peeking}"])
    text = tab.settle().text
    assert "FAIL: The script is named rock_paper_scissors.py" in text
    assert "SecurityError" in text


def test_what_cannot_be_marked_here_is_refused_with_its_cause(tab):
    assert "First paste" in toasts(tab.tap("M", "R"))[0]
    assert "only Python" in upload(tab, "F", "Main.java", b"class A { void main() {} }")[-1]
