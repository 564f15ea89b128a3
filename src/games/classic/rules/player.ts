import type { Direction } from '../../../core/geometry.ts';
import { contentOf, pointOf, STEP, type Cell, type ClassicState } from './board.ts';
import { examine, trailOf, tryMover } from './movers.ts';
import { CAPSULE_MOVES, carry, killPlayer, SCORES, type Turn } from './outcomes.ts';
import * as tile from './tiles.ts';

const { U, D, L, R } = STEP;
const ROUND_ARRIVAL = [U + R, D + R, D + L, U + L];
const ENTERABLE = [tile.EMPTY, tile.SOIL, tile.DIAMOND, tile.CAPSULE, tile.BOMB, tile.BABY, tile.TELEPORT];

export function isBlocked(state: ClassicState, direction: Direction): boolean {
  const target = contentOf(state, state.player + STEP[direction]);
  if (target === tile.EXIT) return state.diamondsLeft > 0;
  if (!tile.isMover(target)) return !ENTERABLE.includes(target);
  // A mover can be pushed only at right angles to its heading.
  if (tile.isArrow(target) === (direction === 'L' || direction === 'R')) return true;
  const beyond = contentOf(state, state.player + 2 * STEP[direction]);
  return beyond !== tile.EMPTY && !(target === tile.BOULDER && beyond === tile.MONSTER);
}

/** Makes a move that is not blocked, with all its consequences. */
export function movePlayer(turn: Turn, direction: Direction): void {
  const { board, events } = turn;
  const from = board.player;
  const to = from + STEP[direction];
  const target = contentOf(board, to);
  if (target === tile.TELEPORT) {
    teleport(turn, to);
    return;
  }
  events.push({ type: 'walked', direction });
  const beyond = to + STEP[direction];
  if (tile.isMover(target)) {
    events.push({ type: 'pushed', mover: target, from: pointOf(to), to: pointOf(beyond) });
    carry(turn, to, beyond);
  }
  board.player = to;
  board.tiles[from] = tile.EMPTY;
  if (target === tile.EXIT) {
    board.status = 'won';
    board.score += SCORES.exit;
    events.push({ type: 'won', at: pointOf(to) });
    return;
  }
  board.tiles[to] = tile.PLAYER;
  consume(turn, target);
  examine(turn, [
    ...(tile.isMover(target) ? tryMover(turn, target, beyond) : []),
    ...trailOf(from, direction),
  ]);
}

/** Applies the effect of the tile that the player stepped onto. */
function consume(turn: Turn, target: string): void {
  const { board, events } = turn;
  const at = pointOf(board.player);
  if (target === tile.SOIL) {
    board.score += SCORES.soil;
    events.push({ type: 'dug', at });
  } else if (target === tile.DIAMOND) {
    board.score += SCORES.diamond;
    events.push({ type: 'collected', at });
    if (--board.diamondsLeft === 0) events.push({ type: 'exit-opened' });
  } else if (target === tile.CAPSULE) {
    board.score += SCORES.capsule;
    if (board.moveLimit !== null) board.moveLimit += CAPSULE_MOVES;
    events.push({ type: 'capsule-taken', at });
  } else if (target === tile.BOMB || target === tile.BABY) {
    killPlayer(turn, target === tile.BOMB ? 'bomb' : 'baby');
  }
}

function teleport(turn: Turn, gate: Cell): void {
  const { board, events } = turn;
  const { player: from, arrival } = board;
  board.tiles[gate] = tile.EMPTY;
  events.push({ type: 'teleported', at: pointOf(gate), to: arrival === null ? null : pointOf(arrival) });
  if (arrival === null) return;
  board.score += SCORES.teleport;
  board.player = arrival;
  carry(turn, from, arrival, 0);
  examine(turn, [gate, from, ...ROUND_ARRIVAL.map((offset) => arrival + offset)]);
}
