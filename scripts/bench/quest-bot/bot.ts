// Plays the quest through its inputs alone, knowing what the screen shows.
import { isSamePoint, neighbour } from '../../../src/core/geometry.ts';
import { extendInputs, INPUT, type Hold } from '../../../src/core/inputs.ts';
import { Rng } from '../../../src/core/rng.ts';
import { TICKS_A_SECOND } from '../../../src/core/tick-rules.ts';
import type { QuestEvent } from '../../../src/games/quest/rules/events.ts';
import { goalOf, waresOf } from '../../../src/games/quest/rules/queries.ts';
import { questRules } from '../../../src/games/quest/rules/rules.ts';
import type { QuestState, Ware } from '../../../src/games/quest/rules/state.ts';
import { pixelsOf, ROOM, tileOf, TILES } from '../../../src/games/quest/rules/tiles.ts';
import { dangerIn, fightKeys } from './fighting.ts';
import { Walker } from './walking.ts';

export interface Style {
  /** It sees enemies and shots this late. */
  readonly reactionTicks: number;
  /** The share of signalled attacks that it does nothing about. */
  readonly lapsePercent: number;
  readonly shops: boolean;
  /** Goes straight to the last building, past the sword or with it. */
  readonly rushes?: 'unarmed' | 'armed';
}

export const STYLES = {
  sensible: { reactionTicks: 18, lapsePercent: 15, shops: true },
  clumsy: { reactionTicks: 27, lapsePercent: 40, shops: true },
  reckless: { reactionTicks: 18, lapsePercent: 100, shops: false },
  hasty: { reactionTicks: 18, lapsePercent: 15, shops: false, rushes: 'armed' },
  unarmed: { reactionTicks: 18, lapsePercent: 15, shops: false, rushes: 'unarmed' },
} as const satisfies Record<string, Style>;

const MOVES = INPUT.U | INPUT.D | INPUT.L | INPUT.R;
const BUTTONS = INPUT.A | INPUT.E | INPUT.H | INPUT.M;
const MOST_TICKS = 30 * 60 * TICKS_A_SECOND;

function wantedWare(state: QuestState): Ware | undefined {
  const wares = waresOf(state).filter(({ price, soldOut }) => !soldOut && price <= state.player.gold);
  return ['shield', 'health-potion', 'mana-potion'].flatMap((name) =>
    wares.filter(({ item }) => item === name),
  )[0];
}

export class Bot {
  readonly #walker = new Walker();
  readonly #rng = new Rng('lapses');
  /** The ids of enemies whose latest attack it has missed. */
  readonly #overlooked = new Set<number>();
  #memory: QuestState[] = [];

  constructor(readonly style: Style) {}

  /** What to hold in the tick after the one that gave this state and these events. */
  input(state: QuestState, events: readonly QuestEvent[]): number {
    for (const event of events) {
      if (event.type === 'entered') this.#memory = [];
      if (event.type !== 'wound-up') continue;
      if (this.#rng.chance(this.style.lapsePercent)) this.#overlooked.add(event.id);
      else this.#overlooked.delete(event.id);
    }
    const isFight = state.room && state.room.stage !== 'cleared';
    let keys = isFight ? this.#fight(state) : this.#travel(state);
    if (state.player.stride) keys |= state.input & MOVES;
    // A button has to come up before it counts again.
    return keys & ~(state.input & BUTTONS);
  }

  #fight(state: QuestState): number {
    this.#memory.push(state);
    const { enemies, shots } =
      this.#memory.length > this.style.reactionTicks ? this.#memory.shift()! : this.#memory[0]!;
    const seen = { ...state, enemies, shots: this.style.lapsePercent < 100 ? shots : [] };
    return fightKeys(
      seen,
      dangerIn(seen, ({ id }) => !this.#overlooked.has(id)),
    );
  }

  #travel(state: QuestState): number {
    const { player, world, cleared } = state;
    if (player.stride) return 0;
    const ware = wantedWare(state);
    const goal = goalOf(state);
    if (ware && goal.kind === 'browse') {
      const place = neighbour(ware.at, 'D');
      return isSamePoint(place, tileOf(player)) ? INPUT.A : this.#walker.keysTo(state, place);
    }
    const { shops, rushes } = this.style;
    const left = world.buildings.filter(({ id, enemy }) => enemy !== null && !cleared.includes(id));
    if (rushes === 'unarmed' && !state.room)
      return this.#walker.keysTo(
        state,
        left.at(-1)!.door,
        state.pickups.filter(({ item }) => item !== 'gold').map(tileOf),
      );
    const isAside = goal.kind === 'shop' ? !shops : goal.kind === 'enter' && rushes;
    const target = isAside ? left.at(rushes ? -1 : 0)!.door : goal.at;
    return target ? this.#walker.keysTo(state, target) : 0;
  }
}

/** Plays until the quest ends or half an hour has passed. */
export function playQuest(
  from: QuestState,
  style: Style,
  watch?: (state: QuestState, events: readonly QuestEvent[]) => void,
): { state: QuestState; holds: Hold[] } {
  const bot = new Bot(style);
  const holds: Hold[] = [];
  let state = from;
  let events: readonly QuestEvent[] = [];
  while (state.status === 'playing' && state.tick < MOST_TICKS) {
    const input = bot.input(state, events);
    extendInputs(holds, input);
    ({ state, events } = questRules.step(state, input));
    watch?.(state, events);
  }
  return { state, holds };
}

/** Walks to the right on the new map, to the road at the start of a view. */
export function walkToView(from: QuestState, view: number): { state: QuestState; holds: Hold[] } {
  const x = view * ROOM.width;
  const y = Array.from({ length: from.world.height }, (_, row) => from.world.tileAt(x, row)).indexOf(
    TILES.path,
  );
  const walker = new Walker();
  const holds: Hold[] = [];
  let state = from;
  while (!isSamePoint(state.player, pixelsOf({ x, y }))) {
    const input = state.player.stride ? state.input : walker.keysTo(state, { x, y });
    if (input === 0) throw new Error(`There is no way to view ${view}.`);
    extendInputs(holds, input);
    state = questRules.step(state, input).state;
  }
  return { state, holds };
}
