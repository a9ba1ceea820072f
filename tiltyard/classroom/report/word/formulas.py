"""MathML as Word's own formulas. It knows the elements that the report's templates use."""

from collections.abc import Iterable

from tiltyard.classroom.report.word.markup import Element, element

_SHAPES = {  # Each shape has Word's name for it, and for its parts in MathML's order.
    "mfrac": ("f", "num", "den"),
    "msub": ("sSub", "e", "sub"),
    "msup": ("sSup", "e", "sup"),
    "msubsup": ("sSubSup", "e", "sub", "sup"),
    "munder": ("limLow", "e", "lim"),
}


def formula(math: Element) -> Element:
    return element("m:oMath", *_row(math))


def _row(nodes: Iterable[Element]) -> list[Element]:
    found, left = [], iter(nodes)
    for node in left:
        if node.tag == "munder" and node[0].text == "∑":  # In Word, a sum contains its terms.
            found.append(_sum(node[1], next(left)))
        else:
            found += _row(node) if node.tag == "mrow" else [_converted(node)]
    return found


def _converted(node: Element) -> Element:
    if node.tag in _SHAPES:
        shape, *parts = _SHAPES[node.tag]
        return element(f"m:{shape}", *map(_part, parts, node))
    if node.tag == "msqrt":
        square = element("m:radPr", element("m:degHide", val=1))
        return element("m:rad", square, element("m:deg"), element("m:e", *_row(node)))
    if node.tag == "mspace":
        return _letters("\u2003" if float(node.get("width")[:-2]) > 1 else "\u2009", True)
    return _letters(node.text, node.text[1:].isalpha() or node.get("mathvariant") == "normal")


def _sum(under: Element, terms: Element) -> Element:
    look = [element("m:chr", val="∑"), element("m:limLoc", val="undOvr")]
    look.append(element("m:supHide", val=1))
    parts = (_part("sub", under), element("m:sup"), _part("e", terms))
    return element("m:nary", element("m:naryPr", *look), *parts)


def _part(name: str, node: Element) -> Element:
    return element(f"m:{name}", *_row([node]))


def _letters(text: str, is_upright: bool) -> Element:
    letters = element("m:t")
    letters.text = text
    upright = [element("m:rPr", element("m:nor"))] * is_upright
    font = element("w:rFonts", ascii="Cambria Math", hAnsi="Cambria Math")
    return element("m:r", *upright, element("w:rPr", font), letters)
