// The demo's guide says things of its boards. These are proven here.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { replay, solve } from '../../src/games/dig/api.ts';
import daily from '../../src/games/dig/generator/daily.json';
import { mirrored } from '../../src/games/dig/generator/reshape.ts';
import { parseLevel } from '../../src/games/dig/rules/parse.ts';
import { boardAfter, digRules } from '../../src/games/dig/rules/rules.ts';
import { ideasIn } from '../../src/games/dig/solver/ideas.ts';
import { study } from '../../src/games/dig/solver/study.ts';
import { parseLine } from '../../src/shell/board/line.ts';

const FIGURE = /<maze-dig-board(?:\s+moves="([^"]+)")?\s*>\s*<script type="text\/plain">([^]+?)<\/script>/g;

const page = readFileSync('demo/pages/guide.html', 'utf8');
/** A section's id is the name of its idea in the book. */
const figures = page.split('<section ').flatMap((section) =>
  Array.from(section.matchAll(FIGURE), ([, moves, text]) => ({
    ...parseLevel(text),
    idea: /^id="(\w+)"/.exec(section)?.[1],
    moves,
    text,
  })),
);

it('teaches five ideas, each with a plan that fails, one that works and an exercise', () => {
  expect(figures).toHaveLength(page.split('</maze-dig-board>').length - 1);
  const kinds = (idea) =>
    figures.filter((figure) => figure.idea === idea).map(({ moves }) => /\{(\w+)[^{]*$/.exec(moves)?.[1]);
  for (const idea of ['bury', 'clearing', 'ramp', 'brake', 'shelf'])
    expect(kinds(idea)).toEqual(['Stuck', 'Out', undefined]);
});

describe.each(figures)('$title', ({ idea, moves, text, tip, rows }) => {
  const { needs, solution } = study(boardAfter(text), 10_000);

  it.runIf(moves)('ends as its last comment says', () => {
    const { actions, comments } = parseLine(moves, digRules, text);
    const { status, cause } = replay(text, actions);
    const isLost = status === 'playing' && solve(text, actions).verdict === 'impossible';
    const truth = { won: `Out in ${solution.length}.`, dead: cause === 'boulder' && 'Flattened.' }[status];
    expect(/^[^.]+\./.exec(comments.get(actions.length))[0]).toBe(isLost ? 'Stuck.' : truth);
    if (status === 'won') expect(actions).toHaveLength(solution.length);
  });

  it.runIf(!moves)('has the par that its tip gives', () => {
    expect(tip).toContain(`Par is ${solution.length}.`);
  });

  it.runIf(idea)('cannot be won without its idea', () => {
    expect(ideasIn(needs)).toContain(idea);
  });

  it('spoils no daily', () => {
    const bare = (board) => board.replace('@', '.');
    const dailies = [...daily.rota, ...daily.spares].map((puzzle) => bare(puzzle[3]));
    for (const form of [rows, mirrored(rows)]) expect(dailies).not.toContain(bare(form.join(' ')));
  });
});
