// htmx comes from the CDN. If that fails or hangs, the bundled copy loads, and for a day the CDN
// is not asked again. Clicks made in the meantime wait.
{
  const { cdn, integrity, bundled } = document.getElementById("script").dataset;
  const PATIENCE = 1500;
  const DAY = 24 * 60 * 60 * 1000;
  const FAILED = "maze-tutor.cdn-failed";
  const add = (tag, properties) =>
    document.head.appendChild(Object.assign(document.createElement(tag), properties));

  let waiting = [];
  on("submit", "form[hx-post], form[hx-get]", (form, event) => {
    if (!waiting) return;
    event.preventDefault();
    count(form, 1);
    // The next stroke or click on a board overwrites these.
    const gesture = [...form.querySelectorAll("[data-gesture]")].map((control) => [control, control.value]);
    waiting.push(() => {
      for (const [control, value] of gesture) control.value = value;
      count(form, -1);
      form.requestSubmit(event.submitter);
    });
  });
  const release = () => {
    const clicks = waiting;
    waiting = null;
    clicks.forEach((click) => click());
  };
  document.addEventListener("htmx:after:process", release, { once: true });

  // Should even this fail, the forms are sent as plain forms.
  const useBundled = () => add("script", { src: bundled, onerror: release });

  if (!cdn || Date.now() - (stored[FAILED] ?? 0) < DAY) {
    useBundled();
  } else {
    // A preload, unlike a script, does not run when it arrives too late.
    const checked = { integrity, crossOrigin: "anonymous" };
    const giveUp = () => {
      settle();
      stored[FAILED] = Date.now();
      useBundled();
    };
    const onload = () => {
      settle();
      add("script", { src: cdn, ...checked, onerror: giveUp });
    };
    const settle = () => {
      clearTimeout(timer);
      link.onload = link.onerror = null;
      link.remove();
    };
    const timer = setTimeout(giveUp, PATIENCE);
    const link = add("link", { rel: "preload", as: "script", href: cdn, ...checked, onload, onerror: giveUp });
  }
}
