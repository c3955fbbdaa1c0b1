// What the other scripts share. They are served joined, this one first.
"use strict";

/** Listen on the document, so that elements swapped in later need no setting up. */
function on(types, selector, handler) {
  for (const type of types.split(" ")) {
    document.addEventListener(type, (event) => {
      const element = event.target.closest?.(selector);
      if (element) handler(element, event);
    });
  }
}

/** This browser's storage, or a stand-in where it is forbidden, as in some iframes. */
const stored = (() => {
  try {
    return localStorage ?? {};
  } catch {
    return {};
  }
})();

/** Submit a form as its button for this action would. */
function press(form, action) {
  const button = form.querySelector(`[name=do][value="${action}"]`);
  if (button) form.requestSubmit(button);
}

function notify(text) {
  document.getElementById("notice").textContent = text;
}

/** The [row, column] under the pointer, or null outside the maze. */
function cellAt(board, { clientX, clientY }) {
  const point = new DOMPoint(clientX, clientY).matrixTransform(board.getScreenCTM().inverse());
  const cell = [point.y, point.x].map((units) => Math.floor(units / 10 + 0.5));
  return isInside(board, cell) ? cell : null;
}

function isInside(board, [row, col]) {
  return row >= 0 && col >= 0 && row < board.dataset.rows && col < board.dataset.cols;
}

function hasModifier(event) {
  return event.ctrlKey || event.metaKey || event.altKey;
}
