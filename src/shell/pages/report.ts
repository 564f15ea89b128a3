// The report of a game's stars that a player hands in or posts.
import { html, nothing } from 'lit';
import type { Translate } from '../../stage/game.ts';
import type { Wording } from '../driver.ts';
import { copyText } from '../export-text.ts';
import type { StarReport } from '../panel.ts';
import type { Scores } from '../storage/scores.ts';
import { nameField } from '../ui/name-field.ts';
import { claimButton, copyable } from '../ui/page-parts.ts';

export interface ReportHost extends Wording {
  readonly game: { readonly mode: string };
  readonly scores: Scores;
  changed(): void;
}

/** `size` is the number of levels, if they have an end. */
export function totalOf(
  best: ReadonlyMap<number, number>,
  size: number | undefined,
  text: Translate,
): string {
  const stars = [...best.values()].reduce((sum, count) => sum + count, 0);
  return size
    ? text('levels.totalOf', { won: best.size, size, stars })
    : text('levels.total', { won: best.size, stars });
}

/** Such as `1–4, 7`. */
function formatRanges(levels: readonly number[]): string {
  const starts = levels.filter((level, index) => levels[index - 1] !== level - 1);
  const ends = levels.filter((level, index) => levels[index + 1] !== level + 1);
  return starts
    .map((start, index) => (start === ends[index] ? start : `${start}–${ends[index]!}`))
    .join(', ');
}

/** A report with a field for its name. Opening it signs the stars that are new since the last: see `Stars`. */
export class Report {
  readonly #host: ReportHost;
  readonly #subject: StarReport;
  /** The sheets that take the name as it is typed. */
  readonly #sheets: string[];
  #copied = false;

  constructor(host: ReportHost, subject: StarReport) {
    this.#host = host;
    this.#subject = subject;
    this.#sheets = subject.stars.openSheets();
    subject.stars.sign(this.#sheets);
  }

  /** Who, what, the totals, and the levels that have each number of stars. */
  get #text(): string {
    const { text, scores, game } = this.#host;
    const { stars, levels, title } = this.#subject;
    const best = stars.own;
    const won = [...best.keys()].sort((first, second) => first - second);
    const rows = [3, 2, 1].flatMap((count) => {
      const earned = won.filter((level) => best.get(level) === count);
      return earned.length > 0 ? `${'★'.repeat(count)} ${formatRanges(earned)}` : [];
    });
    const heading = [scores.name || text('scores.anonymous'), text(`${game.mode}.name`), title];
    return [heading.filter(Boolean).join(' · '), totalOf(best, levels?.length, text), ...rows].join('\n');
  }

  readonly copy = async (): Promise<void> => {
    this.#copied = await copyText(this.#text);
    this.#host.changed();
  };

  render() {
    const { text, scores } = this.#host;
    const canClaim = scores.name !== '' && this.#subject.stars.namelessSheets().length > 0;
    return html`<div class="summary">
      ${nameField(scores.name, this.#rename, text)} ${copyable(this.#text, text('share'))}
      <div role="status">${text(this.#copied ? 'levels.copied' : 'levels.copyByHand')}</div>
      ${canClaim ? claimButton(text('levels.claim'), this.#claim) : nothing}
    </div>`;
  }

  readonly #rename = (name: string): void => {
    this.#host.scores.rename(name, []);
    this.#sign();
  };

  readonly #claim = (): void => {
    this.#sheets.push(...this.#subject.stars.namelessSheets());
    this.#sign();
  };

  #sign(): void {
    this.#subject.stars.sign(this.#sheets);
    this.#copied = false;
    this.#host.changed();
  }
}
