// The programming language is chosen once, for every listing. The deciding line is lit, and kept in view.
{
  const CODE = "maze-tutor.code";
  const showChosen = (root) => {
    for (const radio of root.querySelectorAll(".listing-bar input")) {
      if (radio.value === stored[CODE]) radio.checked = true;
    }
  };

  on("change", ".listing-bar input", (radio) => {
    stored[CODE] = radio.value;
    showChosen(document);
  });
  showChosen(document);

  on("htmx:finally:swap", "[data-auto]", () => showChosen(document));

  /** A program that names no deciding line for an event has its last line of that event lit. */
  function point(root) {
    for (const variables of root.querySelectorAll(".variables")) {
      const event = variables.className.match(/by-(\w+)/)?.[1];
      const listing = variables.closest(".listing");
      const pre = listing.querySelector(`pre.for-${listing.querySelector(":checked")?.value}`);
      if (!pre) continue;
      const line = pre.querySelector(`.key-${event}`) ?? [...pre.querySelectorAll(`.on-${event}`)].at(-1);
      if (line && line.matches(".decided")) continue;
      pre.querySelector(".decided")?.classList.remove("decided");
      line?.classList.add("decided");
      requestAnimationFrame(() => {
        const below = line && line.offsetTop + 2 * line.offsetHeight - pre.clientHeight;
        if (line && (below > pre.scrollTop || line.offsetTop < pre.scrollTop)) pre.scrollTop = below + pre.clientHeight / 3;
      });
    }
  }

  point(document);
  on("change", ".listing-bar input", () => point(document));
  document.addEventListener("htmx:after:swap", ({ target }) => {
    if (target.elements && !target.elements.code) return; // A form without a listing.
    showChosen(target);
    point(target);
  });
  on("htmx:finally:swap", "[data-auto]", () => point(document));
}
