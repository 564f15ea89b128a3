/**
 * Runs in the page. Sends the first game seeded random keys, clicks and drags and, among them, calls of
 * its members. With `modes`, it also changes attributes and moves the element, whatever is under way.
 */
export async function monkey({ seed, inputs, modes }) {
  const [game] = games();
  let state = seed;
  const below = (bound) => ((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 8) % bound;
  const pick = (items) => items[below(items.length)];
  const send = (target, Kind, type, init) =>
    target?.dispatchEvent(new Kind(type, { bubbles: true, composed: true, cancelable: true, ...init }));

  const arrows = ['Up', 'Down', 'Left', 'Right', 'Right'].map((name) => [`Arrow${name}`, `Arrow${name}`]);
  const letters = [...'wasdezyrhlvpijkbc'].map((key) => [key, `Key${key.toUpperCase()}`]);
  const others = [
    [' ', 'Space'],
    ['Escape', 'Escape'],
    ['?', 'Slash'],
    ['1', 'Digit1'],
    ['2', 'Digit2'],
  ];
  const key = (keys) => () => {
    const [key, code] = pick(keys);
    const init = { key, code, shiftKey: below(8) === 0 };
    send(game.shadowRoot.activeElement, KeyboardEvent, 'keydown', init);
    if (below(5) > 0) send(game.shadowRoot.activeElement, KeyboardEvent, 'keyup', init);
  };
  const click = () => {
    const dialog = game.shadowRoot.querySelector('.page, .card:has(button)');
    const buttons = (dialog && below(4) > 0 ? dialog : game.shadowRoot).querySelectorAll(
      'button:is([data-command], [data-input]):not([inert] *, [data-command=fullscreen])',
    );
    pick([...buttons])?.click();
  };
  const drag = () => {
    const board = game.shadowRoot.querySelector('.board');
    const { x, y, width, height } = board.getBoundingClientRect();
    const at = () => ({ clientX: x + below(width), clientY: y + below(height), isPrimary: true, buttons: 1 });
    send(board, PointerEvent, 'pointerdown', at());
    if (below(2)) send(board, PointerEvent, 'pointermove', at());
    send(board, PointerEvent, pick(['pointerup', 'pointerup', 'pointercancel']), at());
  };
  const play = () => {
    const realTime = 'phase' in game.state;
    game.play(
      realTime ? `${pick(['R', 'U', 'D', 'L', 'UR', 'Dr', 'Ru'])}${1 + below(90)}` : pick(['RRD', 'ULU']),
    );
  };
  const members = ['undo', 'redo', 'hint', 'replayCode', 'focus', 'focus', 'focus'];
  const call = () => game[below(30) ? pick(members) : pick(['restart', 'newGame'])]();
  const changes = [
    () => (game.mode = pick(modes)),
    () => (game.seed = pick([null, 'a', 'b'])),
    () => (game.difficulty = pick(['easy', 'normal', 'auto'])),
    () => (game.level = 1 + below(3)),
    () => (game.assist = below(2) > 0),
    () => (game.paused = below(3) === 0),
    () => (game.replay = below(2) ? game.replayCode() : null),
    () => (game.style.width = `${280 + below(400)}px`),
    () => document.body.append(game),
  ];
  const acts = [
    ...Array(10).fill(key(arrows)),
    ...[key(letters), key(letters), key(others), click, click, drag, play, call],
    ...(modes ? [() => pick(changes)()] : []),
  ];

  for (let input = 0; input < inputs; input++) {
    if (!game.shadowRoot.activeElement) game.focus();
    pick(acts)();
    await (below(25) === 0 ? new Promise(requestAnimationFrame) : undefined);
  }
}
