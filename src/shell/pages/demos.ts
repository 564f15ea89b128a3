import { html } from 'lit';
import type { Demo, TurnGame } from '../../stage/game.ts';
import type { Screen } from '../../stage/screen.ts';
import type { Wording } from '../driver.ts';
import { after, Canceller, playPaced } from '../timing.ts';
import { miniature } from '../ui/page-parts.ts';

const STEP_MS = 500;
const REST_MS = 1800;
/** A demo stops after this many loops. Hovering, clicking or scrolling restarts it. */
const ROUNDS = 3;

/** The help's animated examples: each rule, played by the game itself on a tiny level. */
export function demos(game: TurnGame, { text }: Wording, shown = game.demos) {
  if (!shown) return undefined;
  const item = (demo: Demo) =>
    html`<li>
      ${miniature(demo, (...where) => playDemo(game, demo, ...where))}
      <p>${text(demo.caption)}</p>
    </li>`;
  return html`<ul class="demos">
    ${shown.map(item)}
  </ul>`;
}

function playDemo(
  game: TurnGame,
  { level, moves }: Demo,
  screen: Screen,
  frame: HTMLElement,
  life: AbortSignal,
) {
  const { scene } = game.mount({ reached: () => undefined, settled: () => undefined });
  const start = game.rules.start(level);
  const playing = new Canceller(life);
  let roundsLeft = 0;

  const round = () => {
    const signal = playing.cancel();
    let state = start;
    scene.show(state);
    screen.wake();
    after(STEP_MS, signal, () =>
      playPaced(moves, signal, (action, rest) => {
        const step = game.rules.step(state, action);
        scene.show((state = step.state), step.events);
        screen.wake();
        if (!rest) after(REST_MS, signal, () => --roundsLeft > 0 && round());
        return STEP_MS;
      }),
    );
  };
  const replay = () => {
    const resting = roundsLeft === 0;
    roundsLeft = ROUNDS;
    if (resting) round();
  };

  scene.show(start);
  void screen.show(scene);
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) scene.hint(moves);
  else {
    replay();
    // The frame is not attached until this render ends.
    queueMicrotask(() => frame.closest('.content')?.addEventListener('scroll', replay, { signal: life }));
    frame.addEventListener('pointerenter', replay, { signal: life });
  }
  frame.addEventListener('click', replay, { signal: life });
}
