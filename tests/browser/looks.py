"""Scripts that find what is wrong with the screen on show. Each returns a list of faults."""

# A row that can be picked is one target, whose button lies in its first cell.
TOO_SMALL = """[...document.querySelectorAll("button, input, textarea")]
    .map((one) => one.closest(".picking tr") ?? one)
    .filter((one) => one.checkVisibility() && Math.min(one.offsetWidth, one.offsetHeight) < 44)
    .map((one) => `too small: ${one.outerHTML}`)"""

BROKEN_WORDS = r"""[...document.querySelectorAll(".app *")]
    .flatMap((one) => [...one.childNodes].filter((node) => node instanceof Text))
    .flatMap((node) => [...node.data.matchAll(/\p{L}+/gu)].filter((word) => {
        const range = new Range();
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        const [first, ...rest] = range.getClientRects();
        return node.parentElement.offsetWidth > 1 && rest.some(({ top }) => top > first.top + 8);
    }))
    .map(([word]) => `broken across lines: ${word}`)"""

# The armoury's list of items may be of any length, so it scrolls.
OUT_OF_VIEW = """(() => {
    const holds = (outer, inner, slack) => {
        const [a, b] = [outer, inner].map((one) => one.getBoundingClientRect());
        const overhangs = [a.left - b.left, b.right - a.right, a.top - b.top, b.bottom - a.bottom];
        return Math.max(...overhangs) < slack;
    };
    const parts = ".board :is(button, input, .sign, .bar, .banner, .toll, .advised, .name, .story)";
    const cut = [...document.querySelectorAll(`${parts}, header button, .controls button`)]
        .filter((one) => one.checkVisibility() && !one.closest(".items"))
        .filter((one) => {
            const isApart = getComputedStyle(one.parentElement).position === "fixed";
            const frame = one.closest(isApart ? ".app" : ".ground, .scene, .panel, .app");
            const tile = !one.closest(".advised, .toll") && one.parentElement.closest(".tile");
            return !holds(frame, one, 3) || (tile && !holds(tile, one, 2));
        });
    const isTooWide = document.documentElement.scrollWidth > innerWidth;
    return [...cut.map((one) => `out of view: ${one.className} ${one.textContent}`),
        ...(isTooWide ? ["too wide"] : [])];
})()"""

WORDY = r"""(() => {
    if (!document.querySelector(".board:not([data-kind=hall])") || document.querySelector("dialog"))
        return [];
    const apart = ".unseen, kbd, .toasts, [data-kind=encounter] .story";
    const words = [...document.querySelectorAll(".app *")]
        .filter((one) => one.checkVisibility() && !one.closest(apart))
        .flatMap((one) => [...one.childNodes].filter((node) => node instanceof Text))
        .flatMap((node) => node.data.split(/\s+/).filter((word) => /\p{L}/u.test(word)));
    return words.length > 40 ? [`${words.length} words: ${words.join(" ")}`] : [];
})()"""

OF_KEYS = r"""(document.querySelector(".app").innerText
    .match(/.*(Esc|Enter|Tab\b|Shift|[Кк]лавиш|[Сс]трелк[аи] вв|Стрелки|мышью|щелч).*/g) ?? [])"""
