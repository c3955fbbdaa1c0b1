// Keys for the stepper or exercise that has the focus or is in view, and for a clicker.
{
  const ACTIONS = { ArrowRight: "next", ArrowLeft: "back", p: "play", d: "dead-end", e: "end", r: "reset" };
  const CLICKER = { PageDown: "next", PageUp: "back", ArrowDown: "next", ArrowUp: "back", " ": "next" };
  const DIRECTIONS = {
    ArrowUp: "N", PageUp: "NE", ArrowRight: "E", PageDown: "SE",
    ArrowDown: "S", End: "SW", ArrowLeft: "W", Home: "NW",
    8: "N", 9: "NE", 6: "E", 3: "SE", 2: "S", 1: "SW", 4: "W", 7: "NW",
  };
  const OWN_KEYS = "select, textarea, pre, .zoomed .viewport, input:not([type=checkbox])";
  const presenting = document.body.matches(".presenting");
  let tabbed = false; // Whether the focus came by keyboard. A mouse only leaves it behind.

  addEventListener("pointerdown", () => (tabbed = false));

  /** The form that takes a key which nothing has the focus for. Up and down mostly scroll. */
  function formInView(key, held) {
    if (presenting) return document.querySelector(".stepper:not([hidden] *)");
    const vertical = /Arrow(Up|Down)/.test(key);
    if (!key.startsWith("Arrow") || (vertical && held)) return null;
    const wanted = vertical ? ".exercise:not(.done) form:has(.pad) .stage" : ":is(.stepper, form:has(.pad)) .stage";
    const boards = [...document.querySelectorAll(wanted)].map((stage) => stage.querySelector(".board"));
    const board = mostInView(boards.filter((board) => shareInView(board) > (vertical ? 0.99 : 0.3)));
    return board?.closest("form") ?? (vertical ? null : document.querySelector(".stepper.full"));
  }

  document.addEventListener("keydown", (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const clicker = presenting && key.startsWith("Page");
    tabbed ||= key === "Tab";
    if (hasModifier(event) || key === "Tab") return;
    if (presenting && (clicker || !tabbed)) event.target.blur();
    const target = document.activeElement;
    if (target.matches(OWN_KEYS) || (key === " " && target.matches("button, summary, input"))) return;
    if (presenting && "b.".includes(key)) return document.body.classList.toggle("blanked");

    const form = target === document.body ? formInView(key, event.repeat) : target.closest("form");
    const action = ACTIONS[key] ?? (presenting && CLICKER[key]);
    const button =
      (!clicker && form?.querySelector(`.pad .${DIRECTIONS[key]}`)) ||
      (form?.matches(".stepper") && document.getElementById(`${form.id}--${action}`));
    if (!button) return;
    event.preventDefault();
    // A held key must not queue up steps that run on after it is let go.
    if (!(event.repeat && (pending.get(form) || action === "play"))) button.click();
  });

  if (!document.fullscreenEnabled) document.getElementById("fullscreen")?.remove();
  on("click", "#fullscreen", () => document.documentElement.requestFullscreen());
  on("click", "#print", () => print());
}
