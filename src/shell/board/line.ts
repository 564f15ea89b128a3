// The `moves` attribute: moves, with comments in braces between them.
import { History } from '../../core/history.ts';
import type { Rules } from '../../core/rules.ts';

const LONGEST_LINE = 20_000;
const COMMENT = /\{([^{}]*)\}/;

export interface Line {
  readonly actions: string;
  /** By the number of actions that come before them. */
  readonly comments: ReadonlyMap<number, string>;
}

/** Reads a line, and checks that each move can be made on the level. Throws a `RangeError` that says where not. */
export function parseLine(moves: string, rules: Rules, level: string): Line {
  if (moves.length > LONGEST_LINE) throw new RangeError('it has more than 20,000 characters; split it');
  // Comments are blanked, so that an error's position counts them.
  const bare = moves.replace(new RegExp(COMMENT, 'g'), (comment) => ' '.repeat(comment.length));
  const brace = /[{}]/.exec(bare);
  if (brace) {
    const problem = `"${brace[0]}" at position ${brace.index + 1} has no partner`;
    throw new RangeError(`${problem}; write a comment as {text}, with no brace in it`);
  }

  const history = new History(rules, level);
  for (const action of rules.parseActions(bare)) {
    if (history.play(action)) continue;
    const { status } = history.state;
    const fault =
      status === 'playing' ? 'is blocked' : `comes after the ${status === 'won' ? 'win' : 'death'}`;
    throw new RangeError(`move ${history.cursor + 1}, ${action}, ${fault}; remove it`);
  }

  const comments = new Map<number, string>();
  let position = 0;
  moves.split(COMMENT).forEach((part, index) => {
    if (index % 2 === 0) position += rules.parseActions(part).length;
    else if (part.trim())
      comments.set(position, `${comments.get(position) ?? ''} ${part}`.replace(/\s+/g, ' ').trim());
  });
  return { actions: history.actions, comments };
}
