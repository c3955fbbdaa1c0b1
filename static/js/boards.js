// Clicking on cells, and zooming a board with its view on the walker.
{
  on("click", ".board.clickable", (board, event) => {
    const cell = cellAt(board, event);
    const form = board.closest("form");
    if (!cell) return;
    if (form.matches(".stack-quiz")) {
      // A second click takes the last cell back.
      const { cells } = form.elements;
      const [text, name] = [cells.value.trim(), `(${cell.join(", ")})`];
      cells.value = (text.endsWith(name) ? text.slice(0, -name.length) : `${text} ${name}`).trim();
    } else {
      const button = form.querySelector("[data-cell-guess]");
      button.value = cell.join();
      form.requestSubmit(button);
    }
  });

  on("change", "[data-zoom]", ({ value }) => {
    document.documentElement.classList.toggle("zoomed", value > 1);
    document.documentElement.style.setProperty("--zoom", value);
    document.querySelectorAll(".viewport .walker, .canvas .cursor").forEach(follow);
  });

  document.addEventListener("htmx:after:swap", () => {
    if (!document.documentElement.matches(".zoomed")) return;
    const zoom = document.documentElement.style.getPropertyValue("--zoom");
    for (const select of document.querySelectorAll("[data-zoom]")) select.value = zoom;
    document.querySelectorAll(".viewport .walker").forEach(follow);
  });
}

/** Scroll a board's viewport to centre this element, once it comes near an edge. */
function follow(element) {
  const viewport = element.closest(".viewport");
  const [inner, outer] = [element, viewport].map((e) => e.getBoundingClientRect());
  const right = inner.x + inner.width / 2 - (outer.x + outer.width / 2);
  const down = inner.y + inner.height / 2 - (outer.y + outer.height / 2);
  if (Math.abs(right) > 0.4 * outer.width || Math.abs(down) > 0.4 * outer.height) viewport.scrollBy(right, down);
}
