import icons from '../../../sprites/sheets/mode-icons.json';
import { isSamePoint, neighbour, type Direction, type Point } from '../../core/geometry.ts';
import { directionOf, type Button, type Controls, type ScreenButton } from '../../stage/controls.ts';
import { forecast, forecasts, stepTo, walks, type Forecast } from './options.ts';
import { blockAt, NOTHING, ridersOn, type SlideState } from './rules/board.ts';
import type { strings } from './strings.ts';

/** Pending input, shared between the controls, which set it, and the scene, which shows and clears it. */
export interface Intent {
  /** The next direction slides, even where it could walk. */
  armed: boolean;
  /** The direction of the losing slide that the player was just warned about. */
  warned?: Direction;
}

/** Feedback from the controls, played as a sound. */
export interface Signal {
  readonly type: 'armed' | 'disarmed' | 'warned';
}

/**
 * A direction walks if there is a block to walk onto, and otherwise slides. Shift, or the Slide button,
 * forces a slide. A slide that loses is played only if it is forced twice in a row.
 */
export class SlideControls implements Controls<SlideState> {
  reply: keyof typeof strings | undefined;
  readonly #intent: Intent;
  readonly #signal: (signal: Signal) => void;
  /** Whether the slide that was warned of was a forced one. */
  #insisted = false;

  constructor(intent: Intent, signal: (signal: Signal) => void) {
    this.#intent = intent;
    this.#signal = signal;
  }

  press(state: SlideState, button: Button, repeated: boolean): string | undefined {
    const direction = directionOf(button);
    if (repeated) return direction === button && !this.#intent.armed ? walk(state, direction) : undefined;
    const confirms = this.#insisted && this.#intent.warned === direction;
    this.#intent.warned = this.reply = undefined;
    if (!direction) {
      if (button !== 'action') return button === 'switch' ? (next(state, () => true) ?? '1') : button;
      this.#arm();
      return undefined;
    }
    const forced = button !== direction || this.#intent.armed;
    const step = forced ? undefined : walk(state, direction);
    if (step) return step;
    if (!forecast(state, direction)?.loses || (forced && confirms)) return direction;
    this.#warn(direction, forced);
    return undefined;
  }

  tap(state: SlideState, square: Point): string {
    this.#intent.warned = this.reply = undefined;
    const block = blockAt(state, square);
    const way = walks(state).get(block);
    const slide = slideTowards(state, square);
    const choiceOn = (aboard: number) => next(state, (agent) => state.riders[agent] === aboard);
    if (!(this.#intent.armed && slide)) {
      const wantsMore = block !== NOTHING && ridersOn(state, block) < state.level.blocks[block]!.goal;
      const action = (wantsMore && way ? way : choiceOn(block)) ?? way;
      if (action !== undefined) return action;
    }
    if (slide && !slide.loses) return slide.direction;
    // A miner's head is drawn in the square above their block, so a tap there selects them too.
    const below = choiceOn(blockAt(state, neighbour(square, 'D')));
    if (below) return below;
    if (slide) this.#warn(slide.direction, false);
    else this.reply = 'slide.noWay';
    return '';
  }

  buttons({ riders }: SlideState): ScreenButton[] {
    const slide = {
      button: 'action',
      icon: { path: icons.slide },
      label: 'slide.slide',
      pressed: this.#intent.armed,
    } as const;
    const choose = { button: 'switch', icon: { path: icons.switch }, label: 'slide.next' } as const;
    return riders.length > 1 ? [choose, slide] : [slide];
  }

  #arm(): void {
    const armed = (this.#intent.armed = !this.#intent.armed);
    this.reply = armed ? 'slide.armed' : 'slide.disarmed';
    this.#signal({ type: armed ? 'armed' : 'disarmed' });
  }

  #warn(direction: Direction, forced: boolean): void {
    this.#intent.warned = direction;
    this.#insisted = forced;
    this.reply = forced ? 'slide.confirm' : 'slide.wouldLose';
    this.#signal({ type: 'warned' });
  }
}

function walk(state: SlideState, direction: Direction): string | undefined {
  return stepTo(state, direction) === NOTHING ? undefined : direction.toLowerCase();
}

/** The action that selects the next agent, after the current one, that passes a test. */
function next({ riders, selected }: SlideState, test: (agent: number) => boolean): string | undefined {
  const agent = riders
    .map((_, index) => (selected + 1 + index) % riders.length)
    .find((each) => each !== selected && test(each));
  return agent === undefined ? undefined : String(agent + 1);
}

/** The slide that a tap on a square means. If several cross it, prefer a safe one, then one that ends there. */
function slideTowards(state: SlideState, square: Point): Forecast | undefined {
  const ends = ({ path }: Forecast) => path.slice(-1).some(({ to }) => isSamePoint(square, to));
  return forecasts(state)
    .filter(
      ({ path, struck }) =>
        path.some(({ to }) => isSamePoint(square, to)) || (struck && isSamePoint(square, struck)),
    )
    .sort((a, b) => Number(a.loses) - Number(b.loses) || Number(ends(b)) - Number(ends(a)))[0];
}
