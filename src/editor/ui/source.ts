import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { LevelError } from '../../core/level-error.ts';
import type { Workbench } from '../workbench.ts';
import { button } from './button.ts';

/** Where in the text an error points. */
function offsetOf({ line, column }: LevelError, text: string): number {
  const before = text.split('\n', line - 1).reduce((length, each) => length + each.length + 1, 0);
  return Math.min(before + column - 1, text.length);
}

const areaNear = ({ target }: Event) => (target as Element).closest('section')!.querySelector('textarea')!;

/** The level's text area. A hidden copy of the text lies behind it, to position the error marker. */
export function source(bench: Workbench) {
  const error = bench.textError;
  const text = bench.text.replace(/\r*\n|\r/g, '\n');
  const at = error ? offsetOf(error, text) : 0;
  const follow = (event: Event) => {
    const area = areaNear(event);
    const copy = area.previousElementSibling as HTMLElement;
    copy.style.translate = `${-area.scrollLeft}px ${-area.scrollTop}px`;
  };
  const goToError = (event: Event) => {
    const area = areaNear(event);
    const mark = area.parentElement!.querySelector('mark')!;
    area.focus();
    area.setSelectionRange(at, at + 1);
    area.scrollTo(mark.offsetLeft - area.clientWidth / 2, mark.offsetTop - area.clientHeight / 2);
  };
  return html`<section class="source">
    <h2 id="source">Text</h2>
    <div class="sheet">
      <pre aria-hidden="true">${error && [text.slice(0, at), html`<mark></mark>`]}</pre>
      <textarea
        aria-labelledby="source"
        aria-describedby="mistake"
        aria-invalid=${error !== undefined}
        wrap="off"
        spellcheck="false"
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        .value=${live(text)}
        @input=${(event: Event) => bench.type(areaNear(event).value)}
        @scroll=${follow}
      ></textarea>
    </div>
    <div class="row mistake">
      <p id="mistake" role="status">${error?.message}</p>
      ${error ? [button('Go there', goToError), button('Discard', () => bench.discardText())] : nothing}
    </div>
  </section>`;
}
