import { CLOCKWISE, contentOf, isPassable, pointOf, STEP, type Baby } from './board.ts';
import { examine, trailOf } from './movers.ts';
import { carry, isOver, killPlayer, SCORES, type Turn } from './outcomes.ts';
import { CAGE, DIAMOND, EMPTY, PLAYER, WALL } from './tiles.ts';

export function moveMonster(turn: Turn): void {
  const { board, events } = turn;
  const { monster, player } = board;
  if (monster === null) return;
  const [from, prey] = [pointOf(monster), pointOf(player)];
  const horizontal = monster + (prey.x < from.x ? STEP.L : STEP.R);
  const vertical = monster + (prey.y < from.y ? STEP.U : STEP.D);
  const wide = Math.abs(prey.x - from.x) > Math.abs(prey.y - from.y);
  const to = (wide ? [horizontal, vertical] : [vertical, horizontal]).find((cell) =>
    [EMPTY, PLAYER].includes(contentOf(board, cell)),
  );
  if (to === player) killPlayer(turn, 'monster', monster);
  else if (to !== undefined) {
    events.push({ type: 'monster-moved', from, to: pointOf(to) });
    carry(turn, monster, to);
    board.monster = to;
  }
}

export function moveBaby(turn: Turn, baby: Baby): void {
  const { board, events } = turn;
  const { id, cell } = baby;
  const right = CLOCKWISE[baby.facing];
  const back = CLOCKWISE[right];
  const facing =
    [CLOCKWISE[back], baby.facing, right].find((way) => isPassable(contentOf(board, cell + STEP[way]))) ??
    back;
  const to = cell + STEP[facing];
  const target = contentOf(board, to);
  if (target === WALL) return;

  const place = board.babies.indexOf(baby);
  board.babies = board.babies.toSpliced(place, 1);
  events.push({ type: 'baby-moved', id, from: pointOf(cell), to: pointOf(to) });
  if (target === PLAYER) killPlayer(turn, 'baby');
  else if (target === CAGE) {
    board.tiles[to] = DIAMOND;
    board.score += SCORES.cage;
    events.push({ type: 'caged', id, at: pointOf(to) });
  } else {
    examine(turn, trailOf(cell, facing));
    if (!isOver(turn)) board.babies = board.babies.toSpliced(place, 0, { id, cell: to, facing });
  }
}
