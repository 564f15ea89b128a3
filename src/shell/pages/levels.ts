// The page of levels: a map of the worlds for generated levels, and a list of titles for a pack.
import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { tick } from '../../../sprites/sheets/mode-icons.json';
import type { GameFace, TurnGame } from '../../stage/game.ts';
import { LAST_LEVEL, WORLD_COUNT, WORLD_LENGTH, worldOf, type WorldArt } from '../../stage/worlds.ts';
import type { Wording } from '../driver.ts';
import { ratingOf, type Dialog, type LevelList, type LevelsView, type Page, type Panel } from '../panel.ts';
import type { Stars } from '../storage/stars.ts';
import { button, rating } from '../ui/controls.ts';
import { miniature, pageButton } from '../ui/page-parts.ts';
import { icon, sprite } from '../ui/pictures.ts';
import { recordsButton } from './records.ts';
import { Report, totalOf, type ReportHost } from './report.ts';

type Game = GameFace & Pick<TurnGame, 'loadWorlds'>;

export interface LevelsHost extends ReportHost {
  readonly game: Game;
}

/** Enough to fill the widest page. */
const VISTA_COPIES = 5;

const range = (first: number, length: number) => Array.from({ length }, (_, index) => first + index);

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
    const body = (list: LevelList) => (isMap ? map(list, game, this.#art, host) : titles(list, host));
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

/** Scrolls the dialog to the current level. `scrollIntoView` would scroll the host page too. */
function centre(entry: Element | undefined): void {
  queueMicrotask(() => {
    const page = entry?.closest('.content');
    if (!entry || !page) return;
    const below = entry.getBoundingClientRect().bottom - page.getBoundingClientRect().bottom;
    if (below > 0) page.scrollTop += below + page.clientHeight / 3;
  });
}

/** What a level's button says, besides its number and title. */
function marksOf({ stars, current, waiting }: LevelList, level: number, { text }: Wording) {
  const count = stars.best.get(level) ?? 0;
  const score = level === current ? undefined : waiting.get(level)?.run.score;
  return {
    stars: ratingOf(text, count),
    waiting: score ? text('shelf.waiting', { score }) : undefined,
  };
}

function entry({ current, pick }: LevelList, level: number, content: unknown, label?: string) {
  return html`<button
    type="button"
    tabindex="0"
    part="button"
    aria-label=${label ?? nothing}
    aria-current=${level === current ? 'true' : nothing}
    ${level === current ? ref(centre) : nothing}
    @click=${() => pick(level)}
  >
    ${content}
  </button>`;
}

function titles(list: LevelList, host: Wording) {
  const { text } = host;
  const rows = list.levels!.map(({ title, file, par }, index) => {
    const { stars, waiting } = marksOf(list, index + 1, host);
    const won = html`<span class="tick" role="img" aria-label=${text('levels.won')}
      >${icon({ path: tick })}</span
    >`;
    const content = html`<b>${index + 1}</b>
      <span class="name">
        ${file && html`<bdi class="file">${file}</bdi>`}
        <bdi>${title ?? (file ? '' : text('shelf.untitled'))}</bdi>
        ${waiting && html`<span class="waiting">${waiting}</span>`}
      </span>
      ${par || stars.count > 0 ? rating(stars) : nothing} ${stars.count > 0 ? won : nothing}`;
    return entry(list, index + 1, content);
  });
  return html`<div class="menu levels" role="group" aria-label=${list.heading ?? text('shelf.levels')}>
    ${list.heading && html`<p>${list.heading}</p>`} ${rows}
  </div>`;
}

function map(list: LevelList, game: Game, art: WorldArt | undefined, host: Wording) {
  const { text } = host;
  const { current = 1, waiting } = list;
  const stars = list.stars.best;
  const { sheet } = art ?? {};
  const firsts = range(0, WORLD_COUNT).map((world) => world * WORLD_LENGTH + 1);
  const won = [...stars.keys()];
  const open = new Set([...firsts, current, ...waiting.keys(), ...won, ...won.map((level) => level + 1)]);

  const stop = (level: number) => {
    if (!open.has(level)) return html`<span class="locked">${level}</span>`;
    const marks = marksOf(list, level, host);
    const label = [`${text('level')} ${level}`, marks.stars.label, marks.waiting].filter(Boolean).join(', ');
    const flag = marks.waiting ? html`<span class="flag">${icon('level')}</span>` : nothing;
    const marker = level === current ? sprite(game.sheet, 'player') : flag;
    return entry(list, level, html`${marker}<b>${level}</b>${rating(marks.stars)}`, label);
  };
  const section = (first: number) => {
    const levels = range(first, WORLD_LENGTH);
    const world = worldOf(first);
    const name = game.loadWorlds ? text(`${game.mode}.world.${world}`) : `${first}–${levels.at(-1)!}`;
    const earned = levels.reduce((sum, level) => sum + (stars.get(level) ?? 0), 0);
    const runs = levels.flatMap((level) => {
      const words = marksOf(list, level, host).waiting;
      return words
        ? html`<div class="waiting">${icon('level')} ${text('level')} ${level}: ${words}</div>`
        : [];
    });
    const vista = sheet && range(0, VISTA_COPIES).map(() => sprite(sheet, `vista-${world}`));
    return html`<div class="world" role="group" aria-label=${name}>
        <div class="banner ${game.loadWorlds ? 'pictured' : ''}">
          <div class="vista">${vista}</div>
          <span class="title">${name}</span>
          <span class="earned">${icon('score')} ${earned}/${3 * WORLD_LENGTH}</span>
        </div>
        <div class="menu path">${levels.map(stop)}</div>
        ${runs}
      </div>
      ${game.loadWorlds && levels.includes(LAST_LEVEL) ? goal(stars.has(LAST_LEVEL), game, host) : nothing}`;
  };
  const groups = new Set([...open].map((level) => level - ((level - 1) % WORLD_LENGTH)));
  return html`<div class="worlds">${[...groups].sort((first, second) => first - second).map(section)}</div>`;
}

/** The ending's place on the map: a teaser until it is reached, and then a button. */
function goal(reached: boolean, { mode, sheet }: Game, { text }: Wording) {
  const label = text(`${mode}.ending`);
  return reached
    ? html`<div class="menu">${button({ command: 'ending', icon: 'trophy', label })}</div>`
    : html`<div class="aim">${sprite(sheet, 'diamond')} ${text(`${mode}.endingAhead`)}</div>`;
}
