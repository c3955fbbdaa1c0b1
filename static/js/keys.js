// Keys for the stepper or exercise that has the focus, and for a clicker in the presentation.
{
  const ACTIONS = { ArrowRight: "next", ArrowLeft: "back", p: "play", d: "dead-end", e: "end", r: "reset" };
  const CLICKER = { PageDown: "next", PageUp: "back", ArrowDown: "next", ArrowUp: "back", " ": "next" };
  const DIRECTIONS = {
    ArrowUp: "N", PageUp: "NE", ArrowRight: "E", PageDown: "SE",
    ArrowDown: "S", End: "SW", ArrowLeft: "W", Home: "NW",
  };
  const presenting = document.body.matches(".presenting");

  document.addEventListener("keydown", (event) => {
    const { target } = event;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (hasModifier(event) || target.matches("select, textarea, pre, .zoomed .viewport, input:not([type=checkbox])")) return;
    if (key === " " && target.matches("button, summary, input")) return;
    if (presenting && "b.".includes(key)) return document.body.classList.toggle("blanked");

    // Where a page is one stepper, the arrows work without its having the focus.
    const unfocused = target === document.body && (presenting || /Arrow(Left|Right)/.test(key));
    const form = unfocused ? document.querySelector(".stepper.full, .presenting .stepper") : target.closest("form");
    const action = ACTIONS[key] ?? (presenting && CLICKER[key]);
    const button =
      form?.querySelector(`.pad .${DIRECTIONS[key]}`) ??
      (form?.matches(".stepper") && document.getElementById(`${form.id}--${action}`));
    if (!button) return;
    event.preventDefault();
    // A held key must not queue up steps that run on after it is let go.
    if (!(event.repeat && (pending.get(form) || action === "play"))) button.click();
  });

  on("click", "#fullscreen", (button) => {
    document.documentElement.requestFullscreen();
    button.blur();
  });
  on("click", "#print", () => print());
}
