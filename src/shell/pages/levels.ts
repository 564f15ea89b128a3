// The page of levels: a map of the worlds for generated levels, and a list of titles for a pack.
import { html, nothing } from 'lit';
import { tick } from '../../../sprites/sheets/mode-icons.json';
import type { WorldArt } from '../../stage/worlds.ts';
import type { Wording } from '../driver.ts';
import type { Dialog, LevelList, LevelsView, Page, Panel } from '../panel.ts';
import type { Stars } from '../storage/stars.ts';
import { titleOf } from '../turn/messages.ts';
import { button, rating } from '../ui/controls.ts';
import { miniature, pageButton } from '../ui/page-parts.ts';
import { icon } from '../ui/pictures.ts';
import { levelButton, marksOf } from './level-button.ts';
import { map, type MappedGame } from './map.ts';
import { recordsButton } from './records.ts';
import { Report, totalOf, type ReportHost } from './report.ts';

export interface LevelsHost extends ReportHost {
  readonly game: MappedGame;
}

/** The page of levels, or the ending of the worlds. */
export class LevelsDialog implements Dialog {
  readonly #host: LevelsHost;
  readonly #page: 'levels' | 'ending';
  /** The page shows without the worlds' art until that has loaded. */
  #art: WorldArt | undefined;
  #hasAskedForArt = false;
  /** The reports of the lists whose Share button was pressed. */
  readonly #reports = new Map<Stars, Report>();

  constructor(host: LevelsHost, page: 'levels' | 'ending') {
    this.#host = host;
    this.#page = page;
  }

  render(panel: Panel | undefined): Page | undefined {
    const view = panel?.levels?.();
    // Not before, since the host has another game in its place while one is loading.
    if (view && !this.#hasAskedForArt) void this.#loadArt();
    return view && (this.#page === 'ending' ? this.#ending(view.lists[0]!) : this.#levels(view));
  }

  async #loadArt(): Promise<void> {
    this.#hasAskedForArt = true;
    this.#art = await this.#host.game.loadWorlds?.().catch(() => undefined);
    this.#host.changed();
  }

  #levels({ lists, header, question }: LevelsView): Page {
    const host = this.#host;
    const { game } = host;
    const isMap = !lists[0]?.levels;
    const body = (list: LevelList) =>
      isMap ? map(list, game, this.#art, host) : titles(list, game.mode, host);
    const content = html`${header}
    ${lists.map((list) => html`${this.#totals(list)} ${body(list)} ${list.footer}`)} ${recordsButton(host)}`;
    return question ?? { title: host.text(isMap && game.loadWorlds ? 'worlds' : 'shelf.levels'), content };
  }

  #ending(list: LevelList): Page {
    const { text, game } = this.#host;
    const worlds = this.#art;
    const content = html`
      <div class="ending">${worlds && miniature(worlds, (screen) => void screen.show(worlds.ending()))}</div>
      <p>${text(`${game.mode}.endingStory`)}</p>
      <div class="menu onward">
        ${button({ command: 'close', icon: 'play', label: text('levels.onward') })}
        ${button({ command: 'levels', icon: 'levels', label: text('worlds') })}
      </div>
      ${this.#totals(list)}
    `;
    return { title: text(`${game.mode}.ending`), content };
  }

  /** The total of stars, and the Share button. */
  #totals(list: LevelList) {
    const { text, settings } = this.#host;
    const { stars, levels } = list;
    if (stars.best.size === 0) return nothing;
    const share = () => {
      const report = this.#reports.get(stars) ?? new Report(this.#host, list);
      this.#reports.set(stars, report);
      return report.copy();
    };
    return html`<div class="totals">
        <p>${totalOf(stars.best, levels?.length, text)}</p>
        ${settings.hide.includes('share') ? nothing : html`<div class="menu">${pageButton('share', text('share'), share)}</div>`}
      </div>
      ${this.#reports.get(stars)?.render()}`;
  }
}

function titles(list: LevelList, mode: string, host: Wording) {
  const { text } = host;
  const rows = list.levels!.map(({ title, file, par }, index) => {
    const { stars, waiting } = marksOf(list, index + 1, host);
    const won = html`<span class="tick" role="img" aria-label=${text('levels.won')}
      >${icon({ path: tick })}</span
    >`;
    const content = html`<b>${index + 1}</b>
      <span class="name">
        ${file && html`<bdi class="file">${file}</bdi>`}
        <bdi>${titleOf(text, mode, title, 'screen') ?? (file ? '' : text('shelf.untitled'))}</bdi>
        ${waiting && html`<span class="waiting">${waiting}</span>`}
      </span>
      ${par || stars.count > 0 ? rating(stars) : nothing} ${stars.count > 0 ? won : nothing}`;
    return levelButton(list, index + 1, content);
  });
  return html`<div class="menu levels" role="group" aria-label=${list.heading ?? text('shelf.levels')}>
    ${list.heading && html`<p>${list.heading}</p>`} ${rows}
  </div>`;
}
