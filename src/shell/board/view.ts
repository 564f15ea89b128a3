// A figure's DOM. It is built by hand, since Lit would be a sixth of maze-dig-board.js.
import { play, restart, step, undo } from '../../../sprites/sheets/icons.json';
import type { FigureGame } from '../../stage/figure.ts';
import type { Translate } from '../../stage/game.ts';
import { TILE } from '../../stage/scene.ts';
import type { FigureCommand, Player, Words } from './player.ts';

/** Nobody would listen to more squares than this. The key that describes the surroundings works on any board. */
const MOST_SQUARES_READ = 400;
const ARROWS: Readonly<Record<string, string>> = { U: '↑', D: '↓', L: '←', R: '→' };
const SVG = 'http://www.w3.org/2000/svg';

export interface Wording {
  readonly game: FigureGame;
  readonly text: Translate;
  /** The language of what shows. The author's words are in the page's. */
  readonly lang: string;
  /** The language of what only a screen reader gets. */
  readonly spoken: string;
}

type Attributes = Readonly<Record<string, string>>;

function fill<Made extends Element>(element: Made, attributes: Attributes, ...children: (Node | string)[]) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export const make = (tag: string, attributes: Attributes, ...children: (Node | string)[]): HTMLElement =>
  fill(document.createElement(tag), attributes, ...children);

/** What lies under or beside the picture. `update` shows the player's position in it, and announces any `words`. */
export function createSide(player: Player, { game, text, lang, spoken }: Wording) {
  const { history, line, level, scene } = player;
  const caption = make('div', { class: 'caption', part: 'message' });
  const count = make('span', { class: 'count', translate: 'no' });
  const rows = make('ol', { class: 'unseen', lang: spoken });
  const speech = make('div', { class: 'unseen', role: 'status' });
  const updates: (() => void)[] = [];
  let outcome: string | undefined;

  /** All that may show lies in one cell, which is so as high as the longest. Nothing shifts as they change. */
  const add = (attributes: Attributes, isShown: () => boolean, ...content: (Node | string)[]) => {
    const paragraph = caption.appendChild(make('p', { ...attributes, dir: 'auto' }, ...content));
    updates.push(() => paragraph.classList.toggle('shown', isShown()));
  };
  /** A disabled button keeps the focus, and Safari needs `tabindex` to tab to one. */
  const button = (command: FigureCommand, d: string, key: string, isEnabled: () => boolean) => {
    const path = fill(document.createElementNS(SVG, 'path'), { d });
    const icon = fill(
      document.createElementNS(SVG, 'svg'),
      { viewBox: '0 0 12 12', 'aria-hidden': 'true' },
      path,
    );
    const names = { title: text(key), 'aria-label': text(key) };
    const made = make('button', { part: 'button', tabindex: '0', 'data-command': command, ...names }, icon);
    updates.push(() => (made.ariaDisabled = String(!isEnabled())));
    return made;
  };
  const authored = { class: 'comment' };
  const canUndo = () => history.canUndo;
  const canRedo = () => history.canRedo;
  let tools: HTMLElement[] = [];

  if (line) {
    let from = 0;
    for (const to of new Set([...line.comments.keys(), line.actions.length])) {
      // On paper all comments show, each after the moves that lead to it.
      const arrows = line.actions.slice(from, to).replace(/./g, (move) => `${ARROWS[move]!} `);
      add(authored, () => history.cursor === to, make('b', {}, arrows), line.comments.get(to) ?? '');
      from = to;
    }
    if (line.actions)
      tools = [
        button('restart', step, 'board.first', canUndo),
        button('undo', play, 'watch.back', canUndo),
        count,
        button('redo', play, 'watch.step', canRedo),
        button('end', step, 'board.last', canRedo),
      ];
  } else {
    add(
      level.tip ? authored : { class: 'invitation', lang },
      () => !outcome,
      level.tip ?? text('board.play'),
    );
    for (const key of game.outcomes) add({ class: 'outcome', lang }, () => key === outcome, text(key));
    const hasMoved = () => history.state !== history.start;
    tools = [button('undo', undo, 'undo', canUndo), count, button('restart', restart, 'restart', hasMoved)];
  }

  const update = (words?: Words) => {
    const { state } = history;
    const total = line?.actions.length ?? state.moveLimit;
    const isRead = scene.size.width * scene.size.height <= MOST_SQUARES_READ * TILE ** 2;
    outcome = line ? undefined : game.outcomeOf(state);
    count.textContent = `${state.moves}${total ? `/${total}` : ''}`;
    if (isRead) rows.replaceChildren(...game.readRows(state, text).map((row) => make('li', {}, row)));
    for (const each of updates) each();
    if (!words) return;
    const comment = line?.comments.get(history.cursor) ?? '';
    speech.replaceChildren(make('span', { lang: spoken }, words(game, text)), ` ${comment}`);
  };
  update();
  const keys = make('p', { id: 'keys', lang: spoken, hidden: '' });
  if (tools.length > 0) keys.append(text(line ? 'board.stepKeys' : 'board.playKeys'));
  return {
    parts: [caption, make('div', { class: 'tools', part: 'tools', lang }, ...tools), rows, keys, speech],
    update,
  };
}
