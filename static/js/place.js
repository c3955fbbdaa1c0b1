// A change of language keeps the place, although the text above it changes in length.
{
  const top = (element) => element.getBoundingClientRect().top;
  const marks = () => [...document.querySelectorAll("#main, .prose > [id]")];
  let used = null; // The block that the learner last worked in.

  on("pointerdown focusin", ".prose > .block", (block) => (used = block));

  on("click", ".languages a", () => {
    const blocks = [...document.querySelectorAll(".prose > .block")].filter((block) => shareInView(block) > 0.7);
    const block = used && shareInView(used) > 0.3 ? used : mostInView(blocks);
    const mark = block ?? marks().filter((element) => top(element) < innerHeight / 3).pop();
    if (!scrollY || !mark) return;
    // Between two marks, the place is a share of the way from one to the next.
    remember("place", { id: mark.id, offset: top(mark), span: block ? 0 : spanOf(mark), whole: shareInView(mark) > 0.9 });
  });

  function spanOf(mark) {
    const next = marks()[marks().indexOf(mark) + 1];
    return (next ? top(next) : document.body.getBoundingClientRect().bottom) - top(mark);
  }

  addEventListener("DOMContentLoaded", () => {
    const place = recall("place");
    const mark = document.getElementById(place?.id);
    remember("place", null);
    if (!mark) return;
    scrollBy(0, top(mark) - place.offset * (place.span && place.offset < 0 ? spanOf(mark) / place.span : 1));
    if (!place.span && place.whole && mark.offsetHeight < innerHeight - 60) mark.scrollIntoView({ block: "nearest" });
  });
}
