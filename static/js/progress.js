// Progress stays in this browser: one entry per finished task, so that tabs never overwrite each
// other. Only a learner's own action writes one; opening an address never does.
{
  const DONE = "maze-tutor.done.";
  const timesOf = (element) => element.dataset.tasks.split(" ").map((task) => Number(stored[DONE + task] ?? 0));

  function showProgress() {
    for (const element of document.querySelectorAll("[data-tasks]")) {
      element.classList.toggle("done", timesOf(element).every(Boolean));
    }
    const link = document.getElementById("continue");
    if (!link) return;
    // Continue with the first unfinished lesson from the one that was worked on last.
    const lessons = [...document.querySelectorAll(".syllabus li")];
    const times = lessons.map((lesson) => Math.max(...timesOf(lesson)));
    const latest = Math.max(...times);
    const order = [...lessons.slice(times.indexOf(latest)), ...lessons];
    const next = (order.find((lesson) => !lesson.matches(".done")) ?? lessons[0]).querySelector("a");
    link.href = next.href;
    link.textContent = latest ? `${link.dataset.continue}${next.textContent}` : link.dataset.start;
  }

  function finish(element) {
    stored[DONE + element.dataset.tasks] = Date.now();
    showProgress();
  }

  on("htmx:after:settle", ".exercise[data-tasks]", (block) => {
    if (block.querySelector("[data-solved]")) finish(block);
  });
  on("click", "[data-finish]", (button) => finish(button.closest("[data-tasks]")));
  on("click", "#clear-progress", (button) => {
    if (!confirm(button.dataset.ask)) return;
    for (const key of Object.keys(stored)) if (key.startsWith(DONE)) delete stored[key];
    showProgress();
  });
  addEventListener("storage", showProgress);
  addEventListener("pageshow", showProgress);
  showProgress();
}
