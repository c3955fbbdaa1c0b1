// What the other scripts share. They are served joined, this one first.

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

/** Keep a value for this page, in any language, while its tab lives. Storage may be full or off. */
function remember(name, value) {
  try {
    sessionStorage[`maze-tutor${location.pathname.slice(3)} ${name}`] = JSON.stringify(value);
  } catch {}
}

function recall(name) {
  try {
    return JSON.parse(sessionStorage[`maze-tutor${location.pathname.slice(3)} ${name}`]);
  } catch {
    return null;
  }
}

/** How much of an element is in view, of as much as could be. */
function shareInView(element) {
  const { top, bottom, height } = element.getBoundingClientRect();
  return (Math.min(bottom, innerHeight) - Math.max(top, 0)) / Math.min(height, innerHeight);
}

function mostInView(elements) {
  return elements.sort((a, b) => shareInView(b) - shareInView(a))[0];
}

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
