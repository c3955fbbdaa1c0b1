"""With 150 ms to the server: quick clicks, and the pace of Play."""

from tests.benchmarks.measuring import LARGEST, heading, row
from tests.browser.acting import open_page, slow_down
from tests.browsers import launched
from tests.mazes import address

LATENCY = 150
# How long after the last of 20 clicks the board shows it.
QUICK_CLICKS = """async () => {
    const form = document.querySelector(".stepper");
    const sleep = (time) => new Promise((r) => setTimeout(r, time));
    for (let n = 0; n < 20; n++) { await sleep(25); form.querySelector("[value=next]").click(); }
    const last = performance.now();
    while (form.dataset.step !== "20") await sleep(1);
    return performance.now() - last;
}"""
# Steps shown, as a share of those due, between two answers about six seconds apart.
PACE = """async (pause) => {
    const form = document.querySelector(".stepper");
    const sleep = (time) => new Promise((r) => setTimeout(r, time));
    const answered = () => new Promise((r) => form.addEventListener(
        "htmx:finally:request", r, { once: true }))
        .then(() => sleep(0)).then(() => [performance.now(), Number(form.dataset.step)]);
    form.querySelector(".speed").value = pause;
    form.querySelector(".play").click();
    await sleep(600);
    const [began, first] = await answered();
    await sleep(5000);
    const [ended, last] = await answered();
    return (100 * (last - first) * pause) / (ended - began);
}"""


def run(server):
    heading(f"at {LATENCY} ms", "result")
    with launched() as browser:

        def measured(script, argument=None):
            page = browser.new_page()
            open_page(page, server.url + address("lab", LARGEST))
            slow_down(page, LATENCY)
            result = float(page.evaluate(script, argument))
            page.close()
            return result

        row("20 quick clicks: round trips behind the last", measured(QUICK_CLICKS) / LATENCY)
        for pause in (1400, 550, 140, 16):
            row(f"Play at {pause} ms a step: % of its pace", measured(PACE, pause))
