import { stepsBetween, DIRECTIONS, type Direction, type Point } from '../../core/geometry.ts';
import type { Translate } from '../../stage/game.ts';
import { forecast, stepTo } from './options.ts';
import { GONE, NOTHING, pointOf, ridersOn, squareOf, type SlideState } from './rules/board.ts';
import type { SlideEvent } from './rules/events.ts';
import { FAST } from './rules/level.ts';
import { attempt, isChoice } from './rules/turn.ts';
import type { strings } from './strings.ts';
import { portalName, thingOf } from './things.ts';

type Text = Translate<keyof typeof strings | `direction.${Direction}`>;

/** A description names this many things, and an announcement this many happenings. */
const MOST_THINGS = 30;
const MOST_HAPPENINGS = 5;

const wayOf = (action: string, text: Text) => text(`direction.${action.toUpperCase() as Direction}`);
const placeOf = ({ x, y }: Point, text: Text) => text('slide.say.square', { row: y + 1, column: x + 1 });

/** Describes a block with everything that its picture shows, except the selected miner. */
export function nameOf(state: SlideState, index: number, text: Text): string {
  const block = state.level.blocks[index]!;
  const { passable, slide, bounce, goal } = block;
  const kind = thingOf(block);
  let thing = text(`slide.thing.${kind}`);
  if (passable && slide > 0 && slide < FAST) thing = text('slide.say.slideRange', { thing, count: slide });
  else if (kind === 'lily' && slide > 0) thing = text('slide.say.sliding', { thing });
  else if ((kind === 'floe' || kind === 'bouncy') && slide === 0) thing = text('slide.say.fixed', { thing });
  if (bounce > 0 && bounce < FAST) thing = text('slide.say.bounceRange', { thing, count: bounce });
  const others = state.riders.flatMap((on, agent) =>
    on === index && agent !== state.selected ? [agent + 1] : [],
  );
  if (others.length > 0) thing = text('slide.say.carrying', { thing, numbers: others.join(', ') });
  return goal > 0 ? text('slide.say.flag', { thing, has: ridersOn(state, index), needs: goal }) : thing;
}

/** What each direction would do, which a sighted player reads from the previews. */
function choices(state: SlideState, text: Text): string[] {
  const said: string[] = [];
  const deadly: string[] = [];
  for (const way of DIRECTIONS) {
    const [ahead, slide, direction] = [stepTo(state, way), forecast(state, way), wayOf(way, text)];
    if (ahead !== NOTHING) {
      said.push(text('slide.say.canWalk', { direction, thing: nameOf(state, ahead, text) }));
      if (slide && !slide.loses) said.push(text('slide.say.canRam', { direction }));
    } else if (slide?.loses) deadly.push(direction);
    else if (slide) {
      const count = slide.path.length;
      const hit = slide.events.find((event) => event.type === 'hit');
      said.push(
        hit
          ? text('slide.say.canHit', { direction, count, thing: nameOf(state, hit.block, text) })
          : text('slide.say.canSlide', { direction, count, square: placeOf(slide.path.at(-1)!.to, text) }),
      );
    }
  }
  return deadly.length > 0 ? [...said, text('slide.say.danger', { directions: deadly.join(', ') })] : said;
}

function whereabouts(state: SlideState, text: Text): string {
  const { selected, riders } = state;
  const square = placeOf(squareOf(state, selected), text);
  return text('slide.say.miner', {
    number: selected + 1,
    thing: nameOf(state, riders[selected]!, text),
    square,
  });
}

function tell(state: SlideState, event: SlideEvent, text: Text): string {
  if (event.type === 'selected') return whereabouts(state, text);
  if (!('block' in event)) return '';
  const cell = state.cells[event.block]!;
  const values = {
    thing: nameOf(state, event.block, text),
    square: placeOf(pointOf(state.level, cell), text),
    direction: 'direction' in event ? wayOf(event.direction, text) : '',
  };
  switch (event.type) {
    case 'launched':
      return text('slide.say.slid', values);
    case 'moved':
      return event.warp ? text('slide.say.warped') : '';
    case 'bounced':
      return cell === GONE ? '' : text('slide.say.bounced', values);
    case 'rested':
    case 'reached':
      return '';
    default:
      return text(`slide.say.${event.type}`, values);
  }
}

export function narrate(state: SlideState, events: readonly SlideEvent[], text: Text): string {
  const told = new Set<string>();
  for (const event of events) {
    if (told.size < MOST_HAPPENINGS && (event.type !== 'moved' || event.warp))
      told.add(tell(state, event, text));
  }
  return [...told, ...choices(state, text)].filter(Boolean).join(' ');
}

export function narrateBlocked(state: SlideState, action: string, text: Text): string {
  if (isChoice(action)) {
    return Number(action) > state.riders.length
      ? text('slide.say.noMiner', { number: action })
      : whereabouts(state, text);
  }
  const { outcome, events } = attempt(state, action.toUpperCase());
  if (outcome === 'endless') return text('slide.say.endless');
  const hit = events.find((event) => event.type === 'hit');
  if (events.length > 0) {
    return text('slide.say.blocked', {
      thing: hit ? nameOf(state, hit.block, text) : text('slide.thing.portal'),
    });
  }
  const under = state.level.blocks[state.riders[state.selected]!]!;
  return text('slide.say.moored', { thing: text(`slide.thing.${thingOf(under)}`) });
}

export function narrateWay(actions: string, text: Text): string {
  return Array.from(actions, (action) =>
    isChoice(action)
      ? text('slide.say.choose', { number: action })
      : text(action === action.toUpperCase() ? 'slide.say.slide' : 'slide.say.walk', {
          direction: wayOf(action, text),
        }),
  ).join(', ');
}

/** Describes the whole lake, which the player needs in order to plan: flags first, then the rest from near to far. */
export function describe(state: SlideState, text: Text): string {
  const { level, cells, riders, selected, goals } = state;
  const here = squareOf(state, selected);
  const distance = (point: Point) => stepsBetween(here, point);
  const blocks = cells.flatMap((cell, block) => {
    if (cell === GONE || block === riders[selected]) return [];
    const at = pointOf(level, cell);
    const rank = goals.includes(block) ? -1 : riders.includes(block) ? 0 : distance(at);
    return [{ at, rank, thing: nameOf(state, block, text) }];
  });
  const portals = level.portals.flatMap(({ ends, facing }, index) =>
    ends.map((at, end) => {
      const values = { name: portalName(index), direction: facing ? wayOf(facing[end]!, text) : '' };
      return {
        at,
        rank: distance(at),
        thing: text(facing ? 'slide.say.facing' : 'slide.say.portal', values),
      };
    }),
  );
  const things = [...blocks, ...portals].sort((a, b) => a.rank - b.rank);
  return [
    whereabouts(state, text),
    ...choices(state, text),
    text('slide.say.lake', { rows: level.height, columns: level.width }),
    ...things
      .slice(0, MOST_THINGS)
      .map(({ thing, at }) => text('slide.say.at', { thing, square: placeOf(at, text) })),
    ...(things.length > MOST_THINGS ? [text('slide.say.more', { count: things.length - MOST_THINGS })] : []),
  ].join(' ');
}
