// Progress stays in this browser: one entry per finished task, so that tabs never overwrite each
// other. Only a learner's own action writes one; opening an address never does.
{
  const DONE = "maze-tutor.done.";
  const timesOf = (element, round = "") =>
    element.dataset.tasks.split(" ").map((task) => Number(stored[DONE + task + round] ?? 0));

  function showProgress() {
    for (const element of document.querySelectorAll("[data-tasks]")) {
      // A round of practice has ticks of its own, beside those for having done a task at all.
      const [ever, round] = [timesOf(element).every(Boolean), element.closest("[data-round]")];
      const done = round ? timesOf(element, `@${round.dataset.round}`).every(Boolean) : ever;
      element.classList.toggle("done", done);
      element.classList.toggle("done-before", ever && !done);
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
    const [task, round] = [DONE + element.dataset.tasks, element.closest("[data-round]")];
    stored[task] = Date.now();
    if (round) stored[`${task}@${round.dataset.round}`] = Date.now();
    showProgress();
  }

  // Only the answer to the very click that solved an exercise says so.
  on("htmx:after:swap", ".exercise[data-tasks]", (block, { detail }) => {
    if (detail.ctx.text.includes(" data-solved>")) finish(block);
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
