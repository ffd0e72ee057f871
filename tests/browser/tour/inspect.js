// What is wrong with a screen. These run in the page, and so can use nothing outside themselves.
/* global axe */

/** Every text that a person reads or hears. */
export function textsIn(root) {
  const texts = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) texts.push([walker.currentNode.parentElement, walker.currentNode.data]);
  for (const name of ['title', 'placeholder', 'alt', 'aria-label', 'aria-valuetext', 'label']) {
    for (const element of [root, ...root.querySelectorAll(`[${name}]`)])
      texts.push([element, element.getAttribute(name) ?? '']);
  }
  // A file's lines are quoted as they are, and so is a text that declares its own language.
  const quoted = 'pre, textarea, body [lang]';
  const isId = ({ localName, value, label }) => localName === 'option' && value === label;
  return texts
    .filter(([element]) => !element.closest(quoted) && !isId(element))
    .map(([, text]) => text);
}

/** The labels that overflow a box or the window, or are cut. Scrolling down to one is no fault. */
export function clippedIn(root) {
  const SLACK = 2;
  // The map cursor takes room only while the keyboard is on it.
  const FOLDED = '.st-keys:not(:focus-within)';
  const found = [];
  const report = (text, { localName, className }) =>
    found.push(`“${text.trim().slice(0, 30)}” in ${localName}.${className}`);

  function tooSmallFor(rect, start) {
    let [across, down, isLoose] = [true, true, false];
    for (let box = start; box !== document.documentElement; box = box.parentElement) {
      const { display, overflowX, overflowY, position, webkitLineClamp, columnFill } =
        getComputedStyle(box);
      if (display === 'inline' || display === 'contents') continue;
      const { left, right, top, bottom } =
        box === document.body
          ? new DOMRect(0, 0, innerWidth, innerHeight)
          : box.getBoundingClientRect();
      // A card shows a briefing's first lines, and the table's sheet runs on in columns.
      if (webkitLineClamp !== 'none' || /auto|scroll/.test(overflowY)) down = false;
      if (columnFill === 'auto') across = false;
      const isOut =
        (across && (rect.left < left - SLACK || rect.right > right + SLACK)) ||
        (down && (rect.top < top - 2 * SLACK || rect.bottom > bottom + 2 * SLACK));
      if (isOut && (!isLoose || overflowX !== 'visible')) return box;
      isLoose ||= position === 'absolute' || position === 'fixed';
    }
    return undefined;
  }

  const range = new Range();
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode;
    // A map pans, and a live region is for screen readers alone.
    if (!data.trim() || parent.closest('.table-world, .st-ed-world, .st-live, textarea')) continue;
    if (!parent.checkVisibility() || parent.closest(FOLDED)) continue;
    range.selectNodeContents(walker.currentNode);
    const box = tooSmallFor(range.getBoundingClientRect(), parent);
    if (box) report(data, box);
  }

  const pen = new OffscreenCanvas(1, 1).getContext('2d');
  for (const field of root.querySelectorAll('select, [placeholder]')) {
    if (!field.checkVisibility() || field.closest(FOLDED)) continue;
    const text = field.placeholder ?? field.selectedOptions[0]?.label ?? '';
    const { fontSize, fontFamily, paddingLeft, appearance, whiteSpace } = getComputedStyle(field);
    const wraps = appearance === 'base-select' && whiteSpace === 'normal';
    pen.font = `${fontSize} ${fontFamily}`;
    const arrow = field.localName === 'select' ? 16 : 0;
    const room = field.clientWidth - 2 * parseFloat(paddingLeft) - arrow;
    const isCut = wraps
      ? field.scrollWidth > field.clientWidth
      : pen.measureText(text).width > room + SLACK;
    const box = isCut ? field : tooSmallFor(field.getBoundingClientRect(), field.parentElement);
    if (box) report(text, box);
  }
  return found;
}

/** What axe-core rates serious or critical: by all its usual rules, or by those named. */
export async function barriersIn(root, runOnly) {
  const options = { runOnly, resultTypes: ['violations'], preload: false, selectors: false };
  const { violations, passes } = await axe.run(root, options);
  if (![...passes, ...violations].some(({ id }) => id === 'color-contrast'))
    return ['axe-core saw no text'];
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, any }) => `${id}: ${html.slice(0, 120)} ${any[0]?.message ?? ''}`),
    );
}
