// Runs in a measured page before its scripts, and times every animation frame that the page asks for.
{
  /** @type {{ costMs: number, endMs: number }[]} */
  const frames = [];
  /** @type {number[]} */
  const keyToFrameMs = [];
  /** @type {number | undefined} */
  let keyMs;
  const nativeFrame = requestAnimationFrame.bind(window);
  const drawn = new Promise((resolve) => {
    const afterNextFrame = () => nativeFrame(() => resolve(performance.now()));
    document.addEventListener('maze-dig-ready', afterNextFrame);
    document.addEventListener(
      'DOMContentLoaded',
      () => document.querySelector('maze-dig-game') ?? afterNextFrame(),
    );
  });

  window.requestAnimationFrame = (callback) =>
    nativeFrame((time) => {
      const startMs = performance.now();
      callback(time);
      const endMs = performance.now();
      frames.push({ costMs: endMs - startMs, endMs });
      if (keyMs !== undefined) keyToFrameMs.push(endMs - keyMs);
      keyMs = undefined;
    });

  addEventListener(
    'keydown',
    ({ timeStamp }) => {
      keyMs = timeStamp;
      // A blank page answers a key with an empty frame.
      if (!document.querySelector('maze-dig-game')) requestAnimationFrame(() => undefined);
    },
    true,
  );

  Object.assign(window, { probe: { frames, keyToFrameMs, drawn } });
}
