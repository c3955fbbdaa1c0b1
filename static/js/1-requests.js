// Getting an answer. A request is repeated only once it is lost, and never while the server has it
// in line. Repeating is safe: the same request always gets the same answer.
{
  const PATIENCE = 10_000;
  const [away, busy, notice] = ["away", "busy", "notice"].map((id) => document.getElementById(id));
  const waits = new Map(); // What there is to say about each request that is late.
  const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));

  function say(request, words) {
    if (words) waits.set(request, words);
    else waits.delete(request);
    const said = [...waits.values()];
    away.hidden = !said.includes(away);
    busy.textContent = (away.hidden && said[0]) || "";
  }

  /** How many requests are ahead of this one: "" if it is not in line, null if nobody answers. */
  function ahead(ticket) {
    const asking = fetch(`${busy.dataset.address}${ticket}`).then((answer) => (answer.ok ? answer.text() : null));
    return Promise.race([asking.catch(() => null), sleep(2500).then(() => null)]);
  }

  /** Tell the learner why the answer is late, and give the attempt up once it seems lost. */
  async function watch(request, ticket, attempt, patience) {
    let heard = Date.now();
    for (await sleep(1000); !attempt.over; await sleep(1500)) {
      const count = await ahead(ticket);
      if (attempt.over) return;
      if (count) heard = Date.now();
      const { waiting, queued } = busy.dataset;
      say(request, count === null ? away : count > 0 ? queued.replace("#", count) : waiting);
      if (Date.now() - heard > patience) attempt.abort();
    }
  }

  /** The answer, or nothing if it was lost. */
  async function tryOnce(address, request, patience) {
    const [attempt, ticket] = [new AbortController(), Math.random().toString(36).slice(2)];
    request.signal.onabort = () => attempt.abort();
    watch(request, ticket, attempt, patience);
    try {
      const headers = { ...request.headers, "X-Ticket": ticket };
      const answer = await fetch(address, { ...request, headers, signal: attempt.signal });
      const text = await answer.text();
      return { status: answer.status, headers: answer.headers, text: () => text };
    } catch {
      return null;
    } finally {
      attempt.over = true;
    }
  }

  async function persistentFetch(address, request) {
    for (let round = 0; !request.signal.aborted; round++) {
      const answer = await tryOnce(address, request, PATIENCE * Math.min(round + 1, 6));
      const ours = answer?.headers.has("X-Maze-Tutor");
      if (answer && ![502, 503, 504].includes(answer.status)) {
        say(request);
        if (ours) return answer;
        // A proxy or a filter answered. Its page must not get into ours.
        notify(notice.dataset.refused.replace("#", answer.status));
        return { status: 204, headers: new Headers(), text: () => "" };
      }
      if (request.signal.aborted) break;
      say(request, ours ? busy.dataset.waiting : away);
      await sleep(ours ? 2000 + 2000 * Math.random() : Math.min(100 * 2 ** round, 1000));
    }
    say(request);
    throw new DOMException("", "AbortError");
  }

  on("htmx:before:request", "form", (form, { detail: { ctx } }) => {
    delete ctx.request.headers["HX-Current-URL"]; // It may hold a whole maze, and is not needed.
    ctx.fetch = async (address, request) => {
      const answer = await persistentFetch(address, request);
      if (!form.matches(".stepper")) await handsOff();
      return answer;
    };
    if (!form.dataset.every) notify("");
  });
}
