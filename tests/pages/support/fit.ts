/** A width, and a height unless the widget is left its own. */
export type Size = readonly [width: number, height?: number];

/** Gives the game each size in turn, and lists what is wrong with its layout there. */
export const misfitsAt = (page, sizes: readonly Size[]): Promise<string[]> => page.evaluate(misfits, sizes);

function misfits(sizes) {
  const game = document.querySelector('maze-dig-game');
  const frame = game.shadowRoot.querySelector('.frame');
  const boxOf = (part) => part.getBoundingClientRect();
  const shows = (part) =>
    part.checkVisibility({ visibilityProperty: true }) && !part.closest('[inert], .unseen');
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const isSome = ({ left, right, top, bottom }) => right - left > 1 && bottom - top > 1;
  const isSame = (a, b) =>
    ['left', 'right', 'top', 'bottom'].every((side) => Math.abs(a[side] - b[side]) <= 1);
  /** Cards and messages lie over the rest on purpose. */
  const layerOf = (part) => part.closest('.card, .whole .actions, .message, .lost');

  /** The part of a box that its ancestors do not clip. What can be scrolled to counts as shown. */
  function unclipped(box, part) {
    for (; part; part = part.parentElement) {
      const { overflowX, overflowY, clipPath, position } = getComputedStyle(part);
      const { left, right, top, bottom } = boxOf(part);
      if (clipPath.startsWith('inset')) return { ...box, right: box.left };
      if (overflowX !== 'visible') box = common(box, { ...box, left, right });
      if (overflowY === 'auto') break;
      if (overflowY !== 'visible') box = common(box, { ...box, top, bottom });
      if (position === 'fixed') return common(box, boxOf(frame));
    }
    return box;
  }

  /** Each word's ink: its capitals' height, which is less than its line's. */
  function* words() {
    const walker = document.createTreeWalker(frame, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode());) {
      const part = node.parentElement;
      if (!node.data.trim() || !shows(part)) continue;
      const size = parseFloat(getComputedStyle(part).fontSize);
      for (const { 0: word, index } of node.data.matchAll(/\d([\d\u00a0\u202f.,]*\d)?|[^\s\d]+/g)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const lines = [...range.getClientRects()].map(({ left, right, top, height }) => {
          const middle = top + height / 2;
          return { left, right, top: middle - size * 0.42, bottom: middle + size * 0.38 };
        });
        for (const box of lines)
          yield { word, part, box, shown: unclipped(box, part), split: lines.length > 1 };
      }
    }
  }

  function* faults() {
    const board = frame.querySelector('.board');
    if (board.offsetHeight < frame.offsetHeight / 2 - 0.5)
      yield `the board has ${board.offsetHeight} of ${frame.offsetHeight}`;
    const message = frame.querySelector('.message > span');
    for (const value of frame.querySelectorAll('.counter .value'))
      if (message && shows(message) && isSome(common(boxOf(message), boxOf(value))))
        yield 'the message hides a number';
    const things = [];
    for (const { word, part, box, shown, split } of words()) {
      const mayGo =
        !isSome(shown) && part.closest('.caption, .ranking, .name, .label, .bar, .title, .worlds');
      const whole = isSame(box, shown) && !split;
      if (/\d/.test(word) && !whole && !mayGo) yield `the number ${word} is cut`;
      else if (!isSame(box, shown) && !mayGo && !part.closest('.name, :is(.headline, .ranking) .title, bdi'))
        yield `"${word}" is cut`;
      const button = part.closest('button');
      if (button && isSome(shown) && !isSame(shown, common(shown, boxOf(button))) && !part.closest('.path'))
        yield `"${word}" sticks out of its button`;
      things.push({ name: `"${word}"`, part, box: shown });
    }
    for (const part of [
      ...frame.querySelectorAll('button, input, textarea, .stick, .counter :is(.icon, .sprite)'),
    ].filter(shows)) {
      const name = part.dataset.command ?? part.dataset.input ?? part.getAttribute('class') ?? part.localName;
      const box = boxOf(part).toJSON();
      if (!isSame(box, unclipped(box, part.parentElement)) && !part.closest('.worlds'))
        yield `${name} is cut`;
      if (part.matches('button:not(.dates *)') && Math.min(box.width, box.height) < 43.5)
        yield `${name} is small`;
      things.push({ name, part, box });
    }
    for (const [index, a] of things.entries())
      for (const b of things.slice(index + 1)) {
        const related = a.part.contains(b.part) || b.part.contains(a.part);
        const scrolls = [a, b].map(({ part }) => part.closest('.content, .tip'));
        if (a.part === b.part && a.name === b.name) continue;
        if (layerOf(a.part) !== layerOf(b.part) || scrolls[0] !== scrolls[1]) continue;
        if (related && [a, b].some(({ part }) => part.matches('button'))) continue;
        if (isSome(common(a.box, b.box))) yield `${a.name} meets ${b.name}`;
      }
  }

  return sizes.flatMap(([width, height]) => {
    Object.assign(game.style, { width: `${width}px`, height: height ? `${height}px` : '' });
    return [...new Set(faults())].map((fault) => `${width} x ${height ?? 'auto'}: ${fault}`);
  });
}
