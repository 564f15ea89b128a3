/** Real touch input, which the browser turns into scrolling or pointer events as it would on a phone. */
export async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const middleOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  return {
    async swipe(locator, right, down, { restMs = 150 } = {}) {
      const { x, y } = await middleOf(locator);
      await send('touchStart', { x, y });
      for (let step = 1; step <= 8; step++)
        await send('touchMove', { x: x + (right * step) / 8, y: y + (down * step) / 8 });
      // A finger that rests before it lifts leaves no fling behind.
      await page.waitForTimeout(restMs);
      await send('touchEnd');
    },
    /** Puts a finger on each thing at once, and moves it right and down. They stay until `lift`. */
    async lean(...grips) {
      const middles = await Promise.all(grips.map(([locator]) => middleOf(locator)));
      await send('touchStart', ...middles.map((middle, id) => ({ ...middle, id })));
      await send(
        'touchMove',
        ...middles.map(({ x, y }, id) => ({ x: x + grips[id][1], y: y + grips[id][2], id })),
      );
    },
    /** Taps one thing while another finger rests on another, and stays there. */
    async tapBeside(held, tapped) {
      const [first, second] = [
        { ...(await middleOf(held)), id: 0 },
        { ...(await middleOf(tapped)), id: 1 },
      ];
      await send('touchStart', first);
      await send('touchStart', first, second);
      await send('touchEnd', second);
    },
    /** Two fingers land on a thing, or about a point, and move from one distance apart to another. */
    async pinch(middle, from, to) {
      const { x, y } = 'x' in middle ? middle : await middleOf(middle);
      const apart = (distance) => [-1, 1].map((side, id) => ({ x: x + (side * distance) / 2, y, id }));
      await send('touchStart', ...apart(from));
      for (let step = 1; step <= 10; step++)
        await send('touchMove', ...apart(from + ((to - from) * step) / 10));
      await send('touchEnd');
    },
    hold: async (locator) => send('touchStart', await middleOf(locator)),
    lift: () => send('touchEnd'),
  };
}
