// The programming language is chosen once, for every listing. The lines that ran are kept in view.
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

  document.addEventListener("htmx:after:swap", ({ target }) => {
    if (target.elements && !target.elements.code) return; // A form without a listing.
    showChosen(target);
    for (const variables of target.querySelectorAll(".variables")) {
      const decisive = ["empty", "found", "pop", "push", "try", "enter"].find((event) => variables.classList.contains(event));
      for (const pre of variables.closest(".listing").querySelectorAll("pre")) {
        const line = [...pre.querySelectorAll(`.on-${decisive}`)].at(-1);
        const below = line && line.offsetTop + 2 * line.offsetHeight - pre.clientHeight;
        if (line && (below > pre.scrollTop || line.offsetTop < pre.scrollTop)) pre.scrollTop = below;
      }
    }
  });
}
