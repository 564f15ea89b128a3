/** Runs in the page before its scripts. It counts what a widget could leak, and adds a few helpers. */
export function installProbes() {
  const probe = {
    frames: 0,
    timersSet: 0,
    timers: new Set(),
    workers: new Set(),
    gl: [],
    copies: 0,
    audio: [],
    sounds: 0,
    decoded: Promise.resolve(),
  };
  const wrap = (owner, name, around) => {
    const original = owner[name];
    owner[name] = function (...args) {
      return around((...changed) => original.apply(this, changed.length ? changed : args), args, this);
    };
  };

  wrap(window, 'requestAnimationFrame', (call) => (probe.frames++, call()));
  for (const name of ['setTimeout', 'setInterval']) {
    wrap(window, name, (call, [callback, ...rest]) => {
      const id = call(
        (...args) => (name === 'setTimeout' && probe.timers.delete(id), callback(...args)),
        ...rest,
      );
      probe.timersSet++;
      probe.timers.add(id);
      return id;
    });
  }
  for (const name of ['clearTimeout', 'clearInterval'])
    wrap(window, name, (call, [id]) => (probe.timers.delete(id), call()));
  wrap(HTMLCanvasElement.prototype, 'getContext', (call, [kind]) => {
    const context = call();
    if (context && kind.startsWith('webgl') && !probe.gl.includes(context)) probe.gl.push(context);
    return context;
  });
  wrap(CanvasRenderingContext2D.prototype, 'drawImage', (call, [source]) => {
    if (probe.gl.some(({ canvas }) => canvas === source)) probe.copies++;
    return call();
  });
  wrap(window, 'createImageBitmap', (call) => {
    const image = call();
    probe.decoded = Promise.allSettled([probe.decoded, image]).then(() => undefined);
    return image;
  });
  wrap(AudioBufferSourceNode.prototype, 'start', (call) => (probe.sounds++, call()));
  wrap(Worker.prototype, 'postMessage', (call, _, worker) => (probe.workers.add(worker), call()));
  wrap(Worker.prototype, 'terminate', (call, _, worker) => (probe.workers.delete(worker), call()));
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      probe.audio.push(this);
    }
  };

  const events = [];
  for (const name of ['ready', 'start', 'stop', 'move', 'score', 'level-complete', 'game-over', 'error']) {
    document.addEventListener(`maze-dig-${name}`, ({ detail }) => events.push({ name, detail }));
  }

  Object.assign(window, {
    probe,
    events,
    games: () => [...document.querySelectorAll('maze-dig-game')],
    liveContexts: () => probe.gl.filter((gl) => !gl.isContextLost()).length,
    pixelsOf(game) {
      const canvas = game.shadowRoot.querySelector('.board canvas');
      if (!canvas?.width) return new Uint32Array();
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      return new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    },
    coloursIn: (game) => new Set(window.pixelsOf(game)).size,
    pictureOf: (game) => window.pixelsOf(game).reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0, 0),
  });
}
