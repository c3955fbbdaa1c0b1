"""In Chromium: from a click to the painted board, and the first lesson from cold."""

from statistics import median

from tests.benchmarks.measuring import DEEPEST, LARGEST, SMALL, USUAL, heading, percentile, row
from tests.browser.acting import open_page
from tests.browsers import launched
from tests.mazes import address
from webapp.problems.maze.links import FOUR_AND_EIGHT

# A click comes at any moment within a frame. It counts as painted in the task that follows the
# first frame to hold the answer.
CLICKS = """async ([selector, count, pause]) => {
    const button = document.querySelector(selector), times = [];
    for (let n = 0; n < count; n++) {
        await new Promise((resolve) => setTimeout(resolve, pause + 17 * Math.random()));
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
NEXT = "#step--next"
QUICK, STEADY, SLOW = 130, 250, 600  # Milliseconds between clicks: no, short and full motion.
# The page, the button, the clicks on one visit, and the visits. A visit's first click is slowest.
CASES = {
    "9 x 9": (address("lab", SMALL), NEXT, 50, 4),
    "15 x 50": (address("lab", USUAL, step=300), NEXT, 100, 2),
    "15 x 50, code and stack": (address("lab", USUAL, step=300, views="code,stack"), NEXT, 100, 2),
    "15 x 50, two runs": (address("compare", USUAL, *FOUR_AND_EIGHT, step=300), NEXT, 100, 2),
    "201 x 201, step 40,000": (address("lab", LARGEST, step=40_000), NEXT, 100, 2),
    "201 x 201, slow clicks": (address("lab", LARGEST, step=40_000), NEXT, 100, 2, SLOW),
    "201 x 201, stack 20,000 deep": (address("lab", DEEPEST, step=20_000), NEXT, 100, 2),
    "8 queens, tree and stack": ("/en/queens?step=1000", NEXT, 100, 2),
    "Sudoku, tree and stack": ("/en/sudoku?step=1000", NEXT, 100, 2),
    "Sudoku, slow clicks": ("/en/sudoku?step=1000", NEXT, 100, 2, SLOW),
    "a figure in lesson 3": ("/en/lessons/stack", "#program--next", 25, 8),
    "lesson 3, steady clicks": ("/en/lessons/stack", "#program--next", 25, 8, STEADY),
    "lesson 3, slow clicks": ("/en/lessons/stack", "#program--next", 25, 8, SLOW),
    "answer a question": ("/en/lessons/stack", "#resume--1", 50, 4),
    "End, 201 x 201": (address("lab", LARGEST), "#step--end", 1, 3),
    "Clear in the editor, 201 x 201": (address("lab/draw", LARGEST), "[value=clear]", 1, 3),
}


def clicks(browser, url, selector, count, pause=QUICK):
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    open_page(page, url)
    page.locator(selector).scroll_into_view_if_needed()
    times = [float(time) for time in page.evaluate(CLICKS, [selector, count, pause])]
    page.close()
    return times


def run(server):
    with launched() as browser:
        heading("click to painted", "median ms", "95th percentile", "a visit's first")
        for name, (place, selector, count, visits, *pause) in CASES.items():
            each = [
                clicks(browser, server.url + place, selector, count, *pause) for _ in range(visits)
            ]
            times, first = [time for visit in each for time in visit], median(v[0] for v in each)
            row(name, median(times), *((percentile(times, 95), first) if count > 1 else ("", "")))
        heading("first lesson, cold, with htmx", "KB", "requests", "layout shift")
        for code in ("en", "zh", "de"):
            page = browser.new_page()
            open_page(page, f"{server.url}/{code}/lessons/try-fail-go-back")
            row(code, *page.evaluate(COLD))
