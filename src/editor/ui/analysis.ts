import { html, nothing } from 'lit';
import type { Point } from '../../core/geometry.ts';
import type { Review, Trap } from '../../core/review.ts';
import type { Workbench } from '../workbench.ts';

const WAYS = { U: 'up', D: 'down', L: 'left', R: 'right' };
/** The board marks the rest. */
const MOST_NAMED = 3;

const placeOf = ({ x, y }: Point) => `column ${x + 1}, row ${y + 1}`;

function some(items: readonly string[]): string {
  const rest = items.length - MOST_NAMED;
  return `${items.slice(0, MOST_NAMED).join('; ')}${rest > 0 ? `; and ${rest} more` : ''}.`;
}

function tellTrap(trap: Trap): string {
  return `${WAYS[trap.direction]} from ${placeOf(trap)} ${trap.after ? `after move ${trap.after}` : 'at the start'}`;
}

function findings({ mode, draft }: Workbench, { solution, idle, traps }: Review) {
  const tellPiece = (square: Point) =>
    `${mode.describe(draft.level, square).toLowerCase()} at ${placeOf(square)}`;
  const pieces = !idle ? 'too many to try.' : idle.length > 0 ? some(idle.map(tellPiece)) : 'none.';
  const ways =
    traps.length > 0 ? `${some(traps.map(tellTrap))} Trail marks each.` : 'nowhere along the shortest win.';
  return html`<p><b class="par">True par:</b> ${solution!.length}. No win is shorter.</p>
    <p><b class="idle">Idle pieces:</b> ${pieces}</p>
    <p><b class="traps">Can be lost:</b> ${ways}</p>`;
}

function absence({ verdict, lacks, textError }: Workbench): string {
  if (textError || lacks.length > 0 || verdict?.kind === 'impossible')
    return 'It needs a level that can be won.';
  if (!verdict || verdict.provisional) return 'Playing every possible game...';
  return 'This level has too many possible games to play them all, so its par may not be the shortest win.';
}

/** What playing every game of the level shows, in a mode that can do that. */
export function analysis(bench: Workbench) {
  if (!bench.mode.reviewer) return nothing;
  const review = bench.verdict?.review;
  return html`<section class="analysis" aria-labelledby="analysis">
    <h2 id="analysis">Analysis</h2>
    <div class="note">${review?.solution ? findings(bench, review) : html`<p>${absence(bench)}</p>`}</div>
  </section>`;
}
