import { html, nothing } from 'lit';
import { suggestLimit } from '../model/verdict.ts';
import type { Workbench } from '../workbench.ts';
import { button, picture, type Picture } from './button.ts';
import type { Editor } from './editor.ts';

type Tone = 'good' | 'bad' | 'unsure';

const PICTURES: Record<Tone, Picture> = { good: 'tick', bad: 'close', unsure: 'help' };

const countMoves = (count: number) => `${count} ${count === 1 ? 'move' : 'moves'}`;

function summarise(bench: Workbench): [Tone, headline: string, detail: string] {
  const { lacks, mode, verdict, draft } = bench;
  if (bench.textError) return ['bad', 'The text has a mistake', 'Mend it or discard it to go on.'];
  if (lacks.length > 0) return ['unsure', 'Not finished', `It needs ${lacks.join(' and ')}.`];
  if (!mode.search) return ['unsure', 'Ready to play', 'Play it to see if it can be won.'];
  if (!verdict) return ['unsure', 'Solving...', 'Looking for a way to win.'];
  const { kind, win } = verdict;
  const { par } = bench.pars.fill(draft.level);
  const limit = countMoves(draft.level.moveLimit ?? 0);
  const best = win ? `Best way found: ${countMoves(win.moves)}.` : 'No longer way was found either.';
  switch (kind) {
    case 'winnable':
      return [
        'good',
        'Can be won',
        par && par !== win!.moves ? `${best} Par is ${par < win!.moves ? 'below' : 'above'} that.` : best,
      ];
    case 'over-limit':
      return ['bad', `Cannot be won in ${limit}`, best];
    case 'maybe-over-limit':
      return ['unsure', `No win found in ${limit}`, best];
    case 'impossible':
      return ['bad', 'Cannot be won', 'Not with any number of moves.'];
    case 'unknown':
      return ['unsure', 'No win found', 'The solver gave up. There may still be one.'];
  }
}

/** The solver's verdict, and what can be done with its win. */
export function advice(editor: Editor) {
  const { bench } = editor;
  const [tone, headline, detail] = summarise(bench);
  const win = bench.verdict?.win;
  const moveLimit = win ? suggestLimit(win) : null;
  const setLimit = () => bench.edit((draft) => draft.edit({ ...draft.level, moveLimit }));
  const toggleTrail = () => bench.apply(() => (bench.showsTrail = !bench.showsTrail));
  const actions = html`<div class="row">
    ${button('Trail', toggleTrail, { icon: 'moves', pressed: bench.showsTrail })}
    ${button('Watch', () => editor.watch(), { icon: 'eye', disabled: !win })}
    ${button(win ? `Set limit ${moveLimit ?? ''}` : 'Set limit', setLimit, {
      disabled: !win || moveLimit === bench.draft.level.moveLimit,
    })}
  </div>`;
  return html`<div class="advice">
    <div class="verdict ${tone}" role="status">
      ${picture(PICTURES[tone])}
      <p><b>${headline}</b> <span class="note">${detail}</span></p>
    </div>
    ${bench.mode.search ? actions : nothing}
  </div>`;
}
