"""In Chromium: from a click to the painted board, and the first lesson from cold."""

from statistics import median

from tests.benchmarks.measuring import DEEPEST, LARGEST, SMALL, USUAL, heading, percentile, row
from tests.browser.acting import open_page
from tests.browsers import launched
from tests.mazes import address
from webapp.problems.maze.links import FOUR_AND_EIGHT

# A click comes at any moment within a frame. It counts as painted in the task that follows the
# first frame to hold the answer.
CLICKS = """async ([selector, count]) => {
    const button = document.querySelector(selector), times = [];
    for (let n = 0; n < count; n++) {
        await new Promise((resolve) => setTimeout(resolve, 130 + 17 * Math.random()));
        const began = performance.now();
        const answered = new Promise((resolve) =>
            document.addEventListener("htmx:finally:request", resolve, { once: true }));
        button.click();
        await answered;
        await new Promise((resolve) => requestAnimationFrame(() => {
            const channel = new MessageChannel();
            channel.port1.onmessage = resolve;
            channel.port2.postMessage(0);
        }));
        times.push(performance.now() - began);
    }
    return times;
}"""
COLD = """async () => {
    const entries = ["navigation", "resource"].flatMap((t) => performance.getEntriesByType(t));
    let shift = 0;
    new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.value)))
        .observe({ type: "layout-shift", buffered: true });
    await new Promise((resolve) => setTimeout(resolve, 500));
    const fetched = entries.filter((entry) => entry.transferSize);
    const bytes = fetched.reduce((sum, entry) => sum + entry.transferSize, 0);
    return [bytes / 1000, fetched.length, shift];
}"""
CASES = {
    "9 x 9": (address("lab", SMALL), "#step--next", 60),
    "15 x 50": (address("lab", USUAL, step=300), "#step--next", 100),
    "15 x 50, code and stack": (
        address("lab", USUAL, step=300, views="code,stack"),
        "#step--next",
        60,
    ),
    "15 x 50, two runs": (address("compare", USUAL, *FOUR_AND_EIGHT, step=300), "#step--next", 60),
    "201 x 201, step 40,000": (address("lab", LARGEST, step=40_000), "#step--next", 100),
    "201 x 201, stack 20,000 deep": (address("lab", DEEPEST, step=20_000), "#step--next", 60),
    "8 queens, tree and stack": ("/en/queens?step=1000", "#step--next", 60),
    "a figure in lesson 3": ("/en/lessons/stack", "#program--next", 25),
    "answer a question": ("/en/lessons/stack", "#resume--1", 20),
    "End, 201 x 201": (address("lab", LARGEST), "#step--end", 1),
    "Clear in the editor, 201 x 201": (address("lab/draw", LARGEST), "[value=clear]", 1),
}


def run(server):
    with launched() as browser:
        heading("click to painted", "median ms", "95th percentile")
        for name, (place, selector, count) in CASES.items():
            page = browser.new_page(viewport={"width": 1280, "height": 720})
            open_page(page, server.url + place)
            page.locator(selector).scroll_into_view_if_needed()
            times = [float(time) for time in page.evaluate(CLICKS, [selector, count])]
            row(name, median(times), percentile(times, 95) if count > 1 else "")
            page.close()
        heading("first lesson, cold, with htmx", "KB", "requests", "layout shift")
        for code in ("en", "zh", "de"):
            page = browser.new_page()
            open_page(page, f"{server.url}/{code}/lessons/try-fail-go-back")
            row(code, *page.evaluate(COLD))
