// Every request says what the page shows at the moment it is sent, and is repeated until it is
// answered. Repeating is safe: the same request always gets the same answer.

/** How many of a form's requests are under way or queued. */
const pending = new WeakMap();

{
  const PATIENCE = 10_000;
  const away = document.getElementById("away");

  async function persistentFetch(address, request) {
    for (let pause = 100; ; pause = Math.min(2 * pause, 1000)) {
      const doubt = setTimeout(() => (away.hidden = false), 2500);
      try {
        const signal = AbortSignal.any([request.signal, AbortSignal.timeout(PATIENCE)]);
        const response = await fetch(address, { ...request, signal });
        const text = await response.text();
        if (response.status < 502) {
          away.hidden = true;
          return { status: response.status, headers: response.headers, text: () => text };
        }
      } catch (error) {
        if (request.signal.aborted) throw error;
      } finally {
        clearTimeout(doubt);
      }
      away.hidden = false;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }

  const count = (form, change) => pending.set(form, (pending.get(form) ?? 0) + change);

  on("htmx:config:request", "form", (form, event) => {
    const sizes = [...event.detail.ctx.request.body.values()].map((value) => value.size ?? value.length);
    if (Math.max(...sizes) > form.dataset.limit) {
      event.preventDefault();
      notify(document.getElementById("notice").dataset.tooLarge);
    } else {
      count(form, 1);
    }
  });

  on("htmx:before:request", "form", (form, { detail: { ctx } }) => {
    for (const input of form.elements) {
      if (input.parentNode.matches("[data-state]")) ctx.request.body.set(input.name, input.value);
    }
    delete ctx.request.headers["HX-Current-URL"]; // It may hold a whole maze, and is not needed.
    ctx.fetch = persistentFetch;
    notify("");
  });

  on("htmx:finally:request", "form", (form) => count(form, -1));
  on("input", "input[type=range]:has(+ [data-echo])", (slider) => {
    slider.nextElementSibling.textContent = slider.value;
  });
}
