import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Demo, TurnGame } from '../../stage/game.ts';
import '../board/define.ts';
import type { MazeDigBoard } from '../board/element.ts';
import type { Wording } from '../driver.ts';
import { after } from '../timing.ts';
import { whileMounted } from '../ui/page-parts.ts';

const STEP_MS = 500;
const REST_MS = 1800;
/** A demo stops after this many loops. Hovering, clicking or scrolling restarts it. */
const ROUNDS = 3;

/** The help's animated examples: each rule, played by the game itself on a tiny level. */
export function demos(game: TurnGame, { text }: Wording, shown = game.demos) {
  if (!shown) return undefined;
  const item = (demo: Demo) =>
    html`<li>
      ${guard([game, demo], () => picture(game, demo))}
      <p>${text(demo.caption)}</p>
    </li>`;
  return html`<ul class="demos">
    ${shown.map(item)}
  </ul>`;
}

/** The board draws the scene that `game` mounts, so it has the widget's own art. */
function picture(game: TurnGame, { level, moves }: Demo) {
  const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const last = game.rules.parseActions(moves).length;
  return html`<div class="miniature" ${whileMounted((frame, life) => drive(frame, last, still, life))}>
    <maze-dig-board inert .demo=${{ game, level, trail: still }} .moves=${moves}></maze-dig-board>
  </div>`;
}

/** A board never steps by itself, so this moves it on. One that is `still` plays only when it is clicked. */
function drive(frame: HTMLElement, last: number, still: boolean, life: AbortSignal) {
  let roundsLeft = 0;
  const show = (position: number) => {
    (frame.firstElementChild as MazeDigBoard).start = position;
    if (position < last) after(STEP_MS, life, () => show(position + 1));
    else after(REST_MS, life, () => --roundsLeft > 0 && show(0));
  };
  const replay = () => {
    const resting = roundsLeft === 0;
    roundsLeft = ROUNDS;
    if (resting) show(0);
  };

  frame.addEventListener('click', replay, { signal: life });
  if (still) return;
  frame.addEventListener('pointerenter', replay, { signal: life });
  // The frame is not attached until this render ends.
  queueMicrotask(() => {
    frame.closest('.content')?.addEventListener('scroll', replay, { signal: life });
    replay();
  });
}
