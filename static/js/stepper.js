// The stepper's controls. The server makes every move; this only presses the buttons.
{
  const players = new WeakMap(); // The timer of each stepper that is playing.
  const dragged = new WeakSet(); // Steppers whose timeline has moved since their last request.
  const hasEnded = (form) => "ended" in form.elements.step.dataset;
  const isPlaying = (form) => form.classList.contains("playing");

  function setPlaying(form, playing) {
    clearTimeout(players.get(form));
    form.classList.toggle("playing", playing);
    announce(form);
  }

  /** A screen reader hears single steps, but not the flood of Play. */
  function announce(form) {
    for (const region of form.querySelectorAll("[data-live]")) {
      region.setAttribute("aria-live", isPlaying(form) ? "off" : "polite");
    }
  }

  function playOn(form, action) {
    players.delete(form);
    if (!isPlaying(form)) return;
    form.dataset.autoplay = "";
    press(form, action);
    delete form.dataset.autoplay;
  }

  on("click", ".stepper .play", ({ form }) => {
    setPlaying(form, !isPlaying(form));
    if (isPlaying(form)) playOn(form, hasEnded(form) ? "reset" : "next");
  });

  on("submit", ".stepper.playing", (form, { submitter }) => {
    if (!("autoplay" in form.dataset) && submitter?.value !== "show") setPlaying(form, false);
  });

  on("change", ".stepper :is([name=views], [name=skip])", ({ form }) => press(form, "show"));

  // Other settings bring another run into the same form.
  on("htmx:finally:swap", "[data-auto]", () => document.querySelectorAll(".stepper.full").forEach(showPosition));

  on("input", ".timeline input", ({ form }) => {
    if (pending.get(form)) dragged.add(form);
    else press(form, "seek");
  });

  on("htmx:finally:request", ".stepper", (form, { detail }) => {
    showPosition(form);
    if (pending.get(form)) return;
    if (dragged.delete(form)) press(form, "seek");
    if (!isPlaying(form)) return;
    if (hasEnded(form) || detail.ctx.response?.status !== 200) {
      setPlaying(form, false);
      // The ending is worth hearing, and a live region speaks only when it changes.
      for (const region of form.querySelectorAll("[data-live]")) region.replaceChildren(...region.childNodes);
    } else {
      announce(form);
      clearTimeout(players.get(form));
      players.set(form, setTimeout(playOn, form.querySelector(".speed").value, form, "next"));
    }
  });

  /** The controls are never swapped, so they are told here where the stepper stands. */
  function showPosition(form) {
    const field = (name) => form.elements[name]?.value;
    const step = field("step");
    form.dataset.step = step;
    form.classList.toggle("predicting", field("score") !== undefined);
    for (const button of [...form.elements.do].filter((b) => b.matches(".forward, .backward"))) {
      const atStart = step === "0" && !Number(field("tries"));
      button.classList.toggle("spent", button.matches(".forward") ? hasEnded(form) : atStart);
    }
    const timeline = form.elements.to;
    if (!timeline) return;
    timeline.max = field("furthest");
    timeline.nextElementSibling.textContent = step;
    if (!dragged.has(form)) timeline.value = step;
  }
}
