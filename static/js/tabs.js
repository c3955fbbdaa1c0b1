// A row of tabs that is wider than the screen opens with its current one in view.
for (const current of document.querySelectorAll(":is(.tabs, .chips) > [aria-current]")) {
  const [tab, row] = [current, current.parentNode].map((element) => element.getBoundingClientRect());
  if (tab.right > row.right) current.parentNode.scrollLeft += tab.left - row.left - (row.width - tab.width) / 2;
}
