// Runs in a measured page before its scripts, and times every animation frame that the page asks for.
{
  /** @type {{ costMs: number, endMs: number }[]} */
  const frames = [];
  /** @type {number[]} */
  const keyToFrameMs = [];
  /** @type {number | undefined} */
  let keyMs;
  const nativeFrame = requestAnimationFrame.bind(window);
  // To the end of the frame that first shows the board or, on a blank page, anything.
  const drawn = new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now());
    const afterNextFrame = () => nativeFrame(() => port2.postMessage(null));
    // The board is clipped to what has changed, and nothing else is.
    const { prototype } = CanvasRenderingContext2D;
    const clip = /** @type {() => void} */ (Reflect.get(prototype, 'clip'));
    prototype.clip = function () {
      prototype.clip = clip;
      afterNextFrame();
      clip.call(this);
    };
    document.addEventListener(
      'DOMContentLoaded',
      () => document.querySelector('maze-dig-game, maze-dig-editor') ?? afterNextFrame(),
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
