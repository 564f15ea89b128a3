// The page of levels: a map of the worlds for generated levels, and a list of titles for a pack.
import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { tick } from '../../../sprites/sheets/mode-icons.json';
import type { GameFace, Translate, TurnGame } from '../../stage/game.ts';
import { LAST_LEVEL, WORLD_COUNT, WORLD_LENGTH, worldOf, type WorldArt } from '../../stage/worlds.ts';
import { copyText } from '../export-text.ts';
import type { Host } from '../driver.ts';
import { ratingOf, type LevelList, type LevelsView, type Page } from '../panel.ts';
import { button, rating } from '../ui/controls.ts';
import { nameField } from '../ui/name-field.ts';
import { copyable, miniature, pageButton } from '../ui/page-parts.ts';
import { icon, sprite } from '../ui/pictures.ts';
import { recordsButton } from './records.ts';

type Game = GameFace & Pick<TurnGame, 'loadWorlds'>;

/** Enough to fill the widest page. */
const VISTA_COPIES = 5;

const art = new WeakMap<Game, WorldArt | undefined>();
/** For each list whose Share button was pressed, whether copying to the clipboard worked. */
const shared = new WeakMap<object, boolean>();

/** Starts loading the worlds' art, and returns it once it has loaded. The pages render without it until then. */
function artOf(game: Game, host: Host): WorldArt | undefined {
  if (!art.has(game)) {
    art.set(game, undefined);
    const arrived = (loaded: WorldArt) => {
      art.set(game, loaded);
      host.changed();
    };
    game.loadWorlds?.().then(arrived, () => art.delete(game));
  }
  return art.get(game);
}

const range = (first: number, length: number) => Array.from({ length }, (_, index) => first + index);

export function levelsPage({ lists, header, question }: LevelsView, game: Game, host: Host): Page {
  const isMap = !lists[0]?.levels;
  const content = html`${header}
  ${lists.map((list) => html`${totals(list, game, host)} ${isMap ? map(list, game, host) : titles(list, host)} ${list.footer}`)}
  ${recordsButton(host)}`;
  return question ?? { title: host.text(isMap && game.loadWorlds ? 'worlds' : 'shelf.levels'), content };
}

export function endingPage({ lists: [list] }: LevelsView, game: Game, host: Host): Page {
  const { text } = host;
  const worlds = artOf(game, host);
  const content = html`
    <div class="ending">${worlds && miniature(worlds, (screen) => void screen.show(worlds.ending()))}</div>
    <p>${text(`${game.mode}.endingStory`)}</p>
    <div class="menu onward">
      ${button({ command: 'close', icon: 'play', label: text('levels.onward') })}
      ${button({ command: 'levels', icon: 'levels', label: text('worlds') })}
    </div>
    ${totals(list!, game, host)}
  `;
  return { title: text(`${game.mode}.ending`), content };
}

function totalOf(best: LevelList['stars'], text: Translate): string {
  return text('levels.total', {
    won: best.size,
    stars: [...best.values()].reduce((sum, stars) => sum + stars, 0),
  });
}

/** Such as `1–4, 7`. */
function formatRanges(levels: readonly number[]): string {
  const starts = levels.filter((level, index) => levels[index - 1] !== level - 1);
  const ends = levels.filter((level, index) => levels[index + 1] !== level + 1);
  return starts
    .map((start, index) => (start === ends[index] ? start : `${start}–${ends[index]!}`))
    .join(', ');
}

/** The text that the map's Share gives: who, what, the totals, and the levels that have each number of stars. */
function summaryOf(name: string, game: string, best: LevelList['stars'], text: Translate): string {
  const levels = [...best.keys()].sort((first, second) => first - second);
  const rows = [3, 2, 1].flatMap((stars) => {
    const earned = levels.filter((level) => best.get(level) === stars);
    return earned.length > 0 ? `${'★'.repeat(stars)} ${formatRanges(earned)}` : [];
  });
  return [`${name} · ${game}`, totalOf(best, text), ...rows].join('\n');
}

/** The total of stars, and the Share button. */
function totals({ stars, heading, waiting }: LevelList, { mode }: Game, host: Host) {
  const { text, scores, settings } = host;
  if (stars.size === 0) return nothing;
  const title = [text(`${mode}.name`), heading].filter(Boolean).join(' · ');
  const summary = () => summaryOf(scores.name || text('scores.anonymous'), title, stars, text);
  const setCopied = (copied: boolean) => {
    shared.set(waiting, copied);
    host.changed();
  };
  const share = html`<div class="menu">
    ${pageButton('share', text('share'), async () => setCopied(await copyText(summary())))}
  </div>`;
  const result = () =>
    html`<div class="summary" @input=${() => setCopied(false)}>
      ${nameField(scores, true, text)} ${copyable(summary(), text('share'))}
      <div role="status">${text(shared.get(waiting) ? 'levels.copied' : 'levels.copyByHand')}</div>
    </div>`;
  return html`<div class="totals">
      <p>${totalOf(stars, text)}</p>
      ${settings.hide.includes('share') ? nothing : share}
    </div>
    ${shared.has(waiting) ? result() : nothing}`;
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
function marksOf({ stars, current, waiting }: LevelList, level: number, { text }: Host) {
  const count = stars.get(level) ?? 0;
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

function titles(list: LevelList, host: Host) {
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

function map(list: LevelList, game: Game, host: Host) {
  const { text } = host;
  const { stars, current = 1, waiting } = list;
  const { sheet } = artOf(game, host) ?? {};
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
function goal(reached: boolean, { mode, sheet }: Game, { text }: Host) {
  const label = text(`${mode}.ending`);
  return reached
    ? html`<div class="menu">${button({ command: 'ending', icon: 'trophy', label })}</div>`
    : html`<div class="aim">${sprite(sheet, 'diamond')} ${text(`${mode}.endingAhead`)}</div>`;
}
