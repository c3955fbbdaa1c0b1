// Clicking on cells, and zooming a board with its view on the walker.
{
  on("click", ".board.clickable", (board, event) => {
    const cell = cellAt(board, event);
    const form = board.closest("form");
    if (!cell) return;
    if (form.matches(".stack-quiz")) {
      // A second click takes the cell out again, however it was written.
      const { cells } = form.elements;
      const written = new RegExp(`\\(${cell.join(", ?")}(, ?-?\\d)?\\) ?|(^|\\s)${cell.join()}(,-?\\d)?(?=\\s|$)`);
      const text = written.test(cells.value) ? cells.value.replace(written, "") : `${cells.value.trim()} (${cell.join(", ")})`;
      enter(cells, text.trim());
    } else {
      const button = form.querySelector("[data-gesture]");
      button.value = cell.join();
      form.requestSubmit(button);
    }
  });

  function zoom(times) {
    document.documentElement.classList.toggle("zoomed", times > 1);
    document.documentElement.style.setProperty("--zoom", times);
    for (const select of document.querySelectorAll("[data-zoom]")) select.value = times;
    document.querySelectorAll(".viewport .walker").forEach(follow);
  }

  on("change", "[data-zoom]", ({ value }) => {
    zoom(value);
    document.querySelectorAll(".canvas .cursor").forEach(follow);
  });

  // On a phone, a wide maze is wider than its viewport.
  const followOnPhone = (root) => matchMedia("(max-width: 44rem)").matches && root.querySelectorAll(".stage.wide .walker").forEach(follow);
  const followTree = (root) => requestAnimationFrame(() => root.querySelectorAll(".tree [aria-current]").forEach(follow));
  followOnPhone(document);
  followTree(document);

  document.addEventListener("htmx:finally:swap", ({ target }) => {
    followOnPhone(target);
    followTree(target);
    const { classList, style } = document.documentElement;
    // A maze that has become small has no zoom.
    if (classList.contains("zoomed")) zoom(document.querySelector("[data-zoom]") ? style.getPropertyValue("--zoom") : 1);
  });
}

/** Scroll a board's viewport to centre this element, once it comes near an edge. */
function follow(element) {
  const viewport = element.closest(".viewport, .tree-window");
  const [inner, outer] = [element, viewport].map((e) => e.getBoundingClientRect());
  const right = inner.x + inner.width / 2 - (outer.x + outer.width / 2);
  const down = inner.y + inner.height / 2 - (outer.y + outer.height / 2);
  if (Math.abs(right) > 0.4 * outer.width || Math.abs(down) > 0.4 * outer.height) viewport.scrollBy(right, down);
}
