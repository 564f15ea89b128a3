// The map of generated levels: one way down through the worlds, with the miner on it.
import { html, nothing, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import type { Point } from '../../core/geometry.ts';
import { imageOf } from '../../stage/assets.ts';
import { DrawList } from '../../stage/draw-list.ts';
import type { GameFace, TurnGame } from '../../stage/game.ts';
import { legsFrom, MAP_SIZE, type Leg } from '../../stage/journey.ts';
import { paint } from '../../stage/paint.ts';
import { TILE } from '../../stage/scene.ts';
import {
  LAST_LEVEL,
  WORLD_COUNT,
  WORLD_LENGTH,
  worldOf,
  type Journey,
  type WorldArt,
} from '../../stage/worlds.ts';
import type { Wording } from '../driver.ts';
import type { LevelList } from '../panel.ts';
import { button, rating } from '../ui/controls.ts';
import { icon, sprite } from '../ui/pictures.ts';
import { levelButton, marksOf } from './level-button.ts';

export type MappedGame = GameFace & Pick<TurnGame, 'loadWorlds'>;

const range = (first: number, length: number) => Array.from({ length }, (_, index) => first + index);

/** Sets numbers for the styles to use. A page's security policy may forbid a `style` attribute. */
const withNumbers = (numbers: Record<string, number>) =>
  ref((element) => {
    for (const [name, value] of Object.entries(numbers))
      (element as HTMLElement | undefined)?.style.setProperty(`--${name}`, String(value));
  });

export function map(list: LevelList, game: MappedGame, art: WorldArt | undefined, host: Wording) {
  const { text } = host;
  const { current = 1, waiting } = list;
  const stars = list.stars.best;
  const firsts = range(0, WORLD_COUNT).map((world) => world * WORLD_LENGTH + 1);
  const won = [...stars.keys()];
  const open = new Set([...firsts, current, ...waiting.keys(), ...won, ...won.map((level) => level + 1)]);

  const stop = (level: number, { x, y }: Point) => {
    const marks = marksOf(list, level, host);
    const label = [`${text('level')} ${level}`, marks.stars.label, marks.waiting].filter(Boolean).join(', ');
    const flag = marks.waiting ? html`<span class="flag">${icon('level')}</span>` : nothing;
    const marker = level === current ? sprite(game.sheet, 'player') : flag;
    const face = html`<b>${level}</b>${marker}${stars.has(level) ? rating(marks.stars) : nothing}`;
    return html`<div class="stop" ${withNumbers({ x, y })}>
      ${open.has(level) ? levelButton(list, level, face, label) : html`<b class="locked">${level}</b>`}
    </div>`;
  };
  const section = (firstLevel: number) => {
    const levels = range(firstLevel, WORLD_LENGTH);
    const legs = legsFrom(firstLevel);
    const ends = range(firstLevel, legs.length);
    const journey = {
      firstLevel,
      open: ends.map((level) => open.has(level)),
      dug: ends.map((level) => level === firstLevel || stars.has(level - 1)),
    };
    const name = game.loadWorlds
      ? text(`${game.mode}.world.${worldOf(firstLevel)}`)
      : `${firstLevel}–${levels.at(-1)!}`;
    const earned = levels.reduce((sum, level) => sum + (stars.get(level) ?? 0), 0);
    const runs = levels.flatMap((level) => {
      const words = marksOf(list, level, host).waiting;
      return words
        ? html`<div class="waiting">${icon('level')} ${text('level')} ${level}: ${words}</div>`
        : [];
    });
    const hasEnding = game.loadWorlds && levels.includes(LAST_LEVEL);
    return html`<div class="world ${art ? 'pictured' : ''}" role="group" aria-label=${name}>
        <div class="banner">
          <p><span class="title">${name}</span> ${icon('score')} ${earned}/${3 * WORLD_LENGTH}</p>
        </div>
        <div class="menu path" ${withNumbers({ columns: MAP_SIZE.width, rows: MAP_SIZE.height })}>
          ${art ? picture(art, journey) : trail(legs, journey)}
          ${levels.map((level, leg) => stop(level, legs[leg]!.at(-1)!))}
        </div>
        <div class="runs">${runs}</div>
      </div>
      ${hasEnding ? goal(stars.has(LAST_LEVEL), game, art, host) : nothing}`;
  };
  const groups = new Set([...open].map((level) => level - ((level - 1) % WORLD_LENGTH)));
  return html`<div class="worlds">${[...groups].sort((first, second) => first - second).map(section)}</div>`;
}

/** Pixels to an art pixel, where a skin has finer pictures than ours. */
const SKIN_DENSITY = 3;

function picture(art: WorldArt, journey: Journey) {
  const { sheet } = art;
  return guard([imageOf(sheet), JSON.stringify(journey)], () => {
    const size = { width: MAP_SIZE.width * TILE, height: MAP_SIZE.height * TILE };
    const bounds = { x: 0, y: 0, ...size };
    const density = sheet.redraw ? SKIN_DENSITY : 1;
    const canvas = document.createElement('canvas');
    Object.assign(canvas, { width: size.width * density, height: size.height * density });
    canvas.setAttribute('aria-hidden', 'true');
    void imageOf(sheet).then((image) => {
      const drawing = new DrawList(sheet, bounds);
      art.drawMap(drawing, journey);
      const { items } = drawing.changesSince(undefined);
      const context = canvas.getContext('2d');
      if (!context) return;
      context.scale(density, density);
      context.imageSmoothingEnabled = false;
      paint(context, { sheet, image, items, bounds, shrink: 1 });
    });
    return canvas;
  });
}

/** The way as a line, for a game that has no art of worlds. */
function trail(legs: Leg[], { dug }: Journey) {
  const line = (leg: Leg, at: number) =>
    svg`<polyline class=${dug[at] ? 'dug' : nothing} points=${leg.map(({ x, y }) => `${x},${y}`).join(' ')} />`;
  return html`<svg class="trail" viewBox="-0.5 -0.5 ${MAP_SIZE.width} ${MAP_SIZE.height}" aria-hidden="true">
    ${legs.map(line)}
  </svg>`;
}

/** The ending's place on the map: a teaser until it is reached, and then a button. */
function goal(reached: boolean, { mode }: MappedGame, art: WorldArt | undefined, { text }: Wording) {
  const visit = button({ command: 'ending', icon: 'trophy', label: text(`${mode}.ending`) });
  return html`<div class="aim">
    <div class="heart">${art && ['heart', 'great-diamond'].map((name) => sprite(art.sheet, name))}</div>
    ${reached ? html`<div class="menu">${visit}</div>` : html`<p>${text(`${mode}.endingAhead`)}</p>`}
  </div>`;
}
