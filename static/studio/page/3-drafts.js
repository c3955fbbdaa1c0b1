// A draft is written at every change, so it outlasts a crash. It is the same in every language.
// Format 1: {"format": 1, "work": …, "before": …}, where `before` is what "Start over" took away.
function keptDraft(name, widget, undoButton, onUnkept, onChange) {
  const key = `maze-tutor.draft.${name}`;
  const fresh = widget.work();
  const isFresh = (work) => JSON.stringify(work) === JSON.stringify(fresh);
  const shelf = name ? () => localStorage : ((own) => () => own)({}); // A draft with no name is not kept.
  let before = null;

  function load() {
    try {
      const draft = JSON.parse(shelf()[key] ?? "null");
      before = draft?.before ?? null;
      if (JSON.stringify(draft?.work ?? fresh) !== JSON.stringify(widget.work())) widget.setWork(draft?.work ?? fresh);
    } catch {}
    undoButton.hidden = before === null;
  }

  function save() {
    undoButton.hidden = before === null;
    try {
      if (isFresh(widget.work()) && before === null) delete shelf()[key];
      else shelf()[key] = JSON.stringify({ format: 1, work: widget.work(), before });
    } catch {
      onUnkept();
    }
  }

  /** What is taken away is never the untouched starter, so a second click loses nothing. */
  function replace(work, kept) {
    before = isFresh(widget.work()) ? kept : widget.work();
    widget.setWork(work);
    onChange();
  }

  addEventListener("storage", (event) => event.key === key && load());
  addEventListener("pageshow", (event) => event.persisted && load());
  load();
  return { save, startOver: () => replace(fresh, before), undo: () => replace(before, null) };
}
