// What a program is written in. Each widget has `work` and `setWork` for the draft, `source` (or a
// `complaint`), `mark` for lines by class, and `focus`.
const WIDGETS = {};

function markLines(elements, lines) {
  elements.forEach((element, at) => {
    for (const [name, number] of Object.entries(lines)) element.classList.toggle(name, number === at + 1);
  });
}

/** A text box, which CodeMirror replaces once it comes near the screen. */
WIDGETS.editor = (root, onChange) => {
  const box = root.querySelector("textarea");
  let [editor, marked] = [null, {}];
  box.addEventListener("input", onChange);
  const observer = new IntersectionObserver(async (entries) => {
    if (!entries.some((entry) => entry.isIntersecting) || !FILES["editor.js"]) return;
    observer.disconnect();
    const { createEditor } = await import(FILES["editor.js"][0]).catch(() => ({}));
    if (!createEditor) return;
    const hadFocus = document.activeElement === box;
    editor = createEditor({ parent: root, text: box.value, label: box.getAttribute("aria-label"), nonce: settings.nonce, onChange });
    if (hadFocus) editor.focus(box.value.slice(0, box.selectionStart).split("\n").length);
    box.remove();
    editor.mark(marked);
  }, { rootMargin: "1200px" });
  observer.observe(root);
  const work = () => editor?.text() ?? box.value;
  return {
    work,
    source: work,
    setWork: (text) => typeof text === "string" && (editor ? editor.setText(text) : (box.value = text)),
    complaint: () => (work().length > 50_000 ? "long" : ""),
    mark: (lines) => editor?.mark((marked = lines)) ?? (marked = lines),
    focus: (line) => (editor ?? box).focus(editor ? line : undefined),
  };
};

WIDGETS.gaps = (root, onChange) => {
  const [gaps, lines] = ["input", ".line"].map((selector) => [...root.querySelectorAll(selector)]);
  const widths = gaps.map((gap) => gap.size);
  const fit = () => gaps.forEach((gap, at) => (gap.size = Math.max(widths[at], gap.value.length + 1)));
  root.addEventListener("input", () => (fit(), onChange()));
  const open = () => gaps.find((gap) => !gap.value.trim());
  return {
    work: () => gaps.map((gap) => gap.value),
    setWork: (values) => (gaps.forEach((gap, at) => (gap.value = values[at] ?? "")), fit()),
    source: () => lines.map((line) => [...line.childNodes].map((node) => node.value?.trim() ?? node.textContent).join("")).join("\n"),
    complaint: () => (open() ? "gap" : ""),
    mark: (marks) => markLines(lines, marks),
    focus: (line) => (open() ?? lines[line - 1]?.querySelector("input") ?? gaps[0]).focus(),
  };
};
