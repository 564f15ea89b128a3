// Dig's optional art and effects. They are built into a separate file, fetched at the first move.
import { shifted } from '../../../stage/shifted.ts';
import { worldOf } from '../../../stage/worlds.ts';
import type { Scenery } from '../scene/scenery.ts';
import { ChainShow } from './chain-show.ts';
import { drawPreview } from './preview.ts';
import { drawAir, drawScenery, drawVista, inWorld } from './scenery.ts';

export { ending } from './ending.ts';
export { drawMap } from './map.ts';
export { sheet } from './sheet.ts';

/** The file may arrive in the middle of a level, so its art fades in. */
const FADE_IN_MS = 700;

export function scenery(level: number, startMs: number): Scenery {
  const show = new ChainShow();
  const moment = { world: worldOf(level), level, beat: 0 };
  let opacity = 0;
  return {
    enter(next) {
      Object.assign(moment, { world: worldOf(next), level: next });
    },
    plan: (beats) => show.plan(beats),
    perform: (cue, cueMs, player) => show.perform(cue, cueMs, player),
    clear: () => show.clear(),
    update(nowMs, beat, { reducedMotion }) {
      moment.beat = beat;
      opacity = reducedMotion ? 1 : Math.min(1, (nowMs - startMs) / FADE_IN_MS);
      return show.update(nowMs, reducedMotion) || opacity < 1;
    },
    restyle: (painter) => show.restyle(inWorld(painter, moment.world)),
    drawUnder: (painter, board) => drawScenery(shifted(painter, 0, 0, opacity), board, moment),
    drawBright: (painter) => drawVista(shifted(painter, 0, 0, opacity), moment),
    drawPreview,
    drawOver(painter, board) {
      drawAir(shifted(painter, 0, 0, opacity), board, moment);
      show.draw(painter);
    },
  };
}
