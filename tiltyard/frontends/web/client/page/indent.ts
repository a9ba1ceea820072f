// The little that a text box needs for writing Python.

const STEP = "    ";

/** Enter keeps the indent, and Tab deepens it. Escape leaves the box, so that Tab can move on. */
export function indent(event: KeyboardEvent): void {
  const box = event.currentTarget as HTMLTextAreaElement;
  const line = box.value.slice(0, box.selectionStart).split("\n").at(-1) ?? "";
  const spaces = line.slice(0, line.length - line.trimStart().length);
  const isAtMargin =
    line === spaces && box.selectionStart > 0 && box.selectionEnd < box.value.length;
  if (event.key === "Escape") box.blur();
  else if (event.key === "Enter") type(event, `\n${spaces}${line.endsWith(":") ? STEP : ""}`);
  else if (event.key === "Tab" && !event.shiftKey && isAtMargin) type(event, STEP);
}

function type(event: KeyboardEvent, text: string): void {
  event.preventDefault();
  // Nothing newer puts the text on the browser's undo list.
  document.execCommand("insertText", false, text);
}
