import { html } from 'lit';
import { DIFFICULTIES, type Difficulty } from '../../core/search.ts';
import type { GameFace, Translate } from '../../stage/game.ts';
import { hasOwnResult } from '../host-page.ts';
import {
  actionsIn,
  unlessHidden,
  type Action,
  type Card,
  type Counter,
  type Page,
  type Panel,
} from '../panel.ts';
import type { Widget } from '../widget.ts';
import { button } from './controls.ts';
import type { View } from './layout.ts';

/** The view of an element that has no widget yet, which takes the same space as any other. */
export function emptyView(game: GameFace, text: Translate, light: boolean): View {
  return {
    name: text(`${game.mode}.name`),
    text,
    sheet: game.sheet,
    language: 'en',
    light,
    focused: false,
    idle: true,
    counters: [],
    tools: [],
    extras: [],
    caption: text('loading'),
    menuButton: { ...actionsIn(text)('menu', 'menu', 'menu'), compact: true },
    cardIsHigh: false,
    inviting: false,
    seek: () => undefined,
    page: undefined,
    announcement: { words: '' },
  };
}

export function viewOf(widget: Widget): View {
  const { screen, driver, failure, input, text } = widget;
  const act = actionsIn(text);
  const plain = driver?.panel();
  const whole = (plain?.daily && widget.pages?.dailyPanel(plain, plain.daily, widget)) ?? plain;
  const held = whole && widget.settings.paused ? withActions(whole, heldStill) : whole;
  const panel = held && withoutAbsent(held, widget);
  const card = shellCard(widget, text) ?? withOwnResult(panel?.card, widget);
  const sound = widget.settings.sound
    ? act('sound', 'sound-on', 'mute')
    : act('sound', 'sound-off', 'unmute');
  const map = screen.needsCamera && { ...act('map', 'map', 'map'), pressed: screen.map };
  // A phone has room for two extra buttons, or one beside a replay's controls. Help is also in the menu.
  const pair = panel?.scrub ? [map || sound] : [sound, map || act('help', 'help', 'help')];
  const extras = available(widget, [...pair, ...fullscreenActions(widget, text)]);
  const loaded = panel !== undefined && panel.counters.length > 0;
  return {
    ...emptyView(widget.game, text, widget.light),
    ...panel,
    ...(panel?.daily && { counters: panel.counters.filter(isOfDaily) }),
    language: widget.language.tag,
    dressed: !widget.wardrobe.waiting,
    idle: !loaded || !!card?.actions.length,
    ...(panel && widget.profile.failing && { caption: withMark(panel.caption, text('notSaved')) }),
    ...(failure && { caption: '' }),
    notice: widget.notice && text(widget.notice),
    card,
    focused: input.attentive,
    extras: loaded ? extras.map((action) => ({ ...action, compact: true })) : [],
    cardIsHigh: screen.focusIsLow,
    inviting: loaded && !card && !panel.scrub && !panel.answering && !driver?.playing && widget.untouched,
    seek: (position) => widget.activeDriver?.seek?.(position),
    page: pageOf(widget, panel),
    announcement: widget.announcement,
  };
}

/** Gives the site's content a place in a final card, and the whole widget once `pages/` has brought the styles. */
function withOwnResult(card: Card | undefined, { element, pages }: Widget): Card | undefined {
  if (!card?.final || !hasOwnResult(element)) return card;
  return { ...card, whole: !!pages, content: html`<slot name="result" part="result"></slot>${card.content}` };
}

/** A daily has its heading in place of a level's number, and no score. */
const isOfDaily = ({ picture }: Counter) =>
  !('icon' in picture && ['level', 'trophy'].includes(picture.icon));

function withActions(panel: Panel, change: (actions?: readonly Action[]) => Action[]): Panel {
  const { tools, buttons, menu, bar } = panel;
  return {
    ...panel,
    tools: change(tools),
    buttons: change(buttons),
    menu: change(menu),
    bar: bar && { ...bar, actions: change(bar.actions) },
  };
}

/** While paused, disables the game's buttons. Those that the widget handles itself still work. */
const heldStill = (actions: readonly Action[] = []) =>
  actions.map((action) =>
    /^(pause|levels|days|rules|share|sound|go:)/.test(action.command)
      ? action
      : { ...action, disabled: true },
  );

const NEEDS_PAGES = ['help', 'levels', 'days', 'rules', 'records', 'scores', 'share'];

/** Leaves out the buttons whose file has failed to load. */
const available = ({ absent }: Widget, actions: readonly Action[] = []) =>
  actions.filter(({ command }) =>
    command === 'music' ? !absent.has(command) : !(absent.has('pages') && NEEDS_PAGES.includes(command)),
  );

function withoutAbsent(panel: Panel, widget: Widget): Panel {
  const { card } = panel;
  return {
    ...withActions(panel, (actions) => available(widget, actions)),
    card: card && { ...card, actions: available(widget, card.actions) },
  };
}

const withMark = (caption: string, mark: string) => (caption ? `${caption} · ${mark}` : mark);

function fullscreenActions({ fullscreen, settings }: Widget, text: Translate): Action[] {
  const act = actionsIn(text);
  if (fullscreen.active) return [act('fullscreen', 'shrink', 'leaveFullscreen')];
  return fullscreen.available ? unlessHidden('fullscreen', settings, text) : [];
}

function shellCard({ failure, settings }: Widget, text: Translate): Card | undefined {
  const act = actionsIn(text);
  if (failure) {
    const { code, detail, outdated } = failure;
    if (outdated)
      return {
        title: text('error.outdated'),
        actions: [act('reload', 'restart', 'reloadPage')],
        centred: true,
      };
    const body = text(`error.${code}`, { detail });
    const onward =
      code === 'bad-replay' ? act('reload', 'new', 'newGame') : act('reload', 'restart', 'tryAgain');
    return { title: text('error.title'), body, actions: [onward], centred: true };
  }
  return settings.paused
    ? { title: text('paused'), actions: [act('pause', 'play', 'resume')], centred: true }
    : undefined;
}

/** The fallback for a page while the `pages/` chunk is loading, or after it has failed to. */
function absentPage({ absent, game, text }: Widget): Page {
  const detail = absent.get('pages');
  const retry = detail && button(actionsIn(text)('reload', 'restart', 'tryAgain'));
  return {
    title: text(`${game.mode}.name`),
    content: html`<p>${text(`${game.mode}.goal`)}</p>
      <p class="note">${detail ? text('error.page-unavailable', { detail }) : text('loading')}</p>
      <div class="actions">${retry}</div>`,
  };
}

function pageOf(widget: Widget, panel: Panel | undefined): Page | undefined {
  const { page, pages, dialog } = widget;
  if (!page) return undefined;
  if (page === 'menu') return menuPage(widget, panel);
  return pages ? dialog?.render(panel) : absentPage(widget);
}

function menuPage(widget: Widget, panel: Panel | undefined): Page {
  const { settings, text } = widget;
  const act = actionsIn(text);
  const actions = [
    ...(panel?.menu ?? []),
    ...(panel && !panel.scrub ? unlessHidden('scores', settings, text) : []),
    ...(panel ? unlessHidden('share', settings, text) : []),
    { ...act('music', settings.music ? 'on' : 'off', 'music'), pressed: settings.music },
    ...fullscreenActions(widget, text),
    act('help', 'help', 'help'),
  ];
  const choice = (name: Difficulty) =>
    html`<button
      type="button"
      tabindex="0"
      part="button"
      data-command="difficulty:${name}"
      aria-pressed=${name === settings.difficulty}
    >
      ${text(`difficulty.${name}`)}
    </button>`;
  const choices = html`<div class="menu choices" role="group" aria-labelledby="choices">
    <p id="choices" class="note">${text('difficulty')}</p>
    ${DIFFICULTIES.map(choice)}
  </div>`;
  const content = html`<div class="menu">${available(widget, actions).map(button)}</div>
    ${widget.choosesDifficulty ? choices : undefined}
    <p class="caption">${panel?.details ?? panel?.caption}</p>
    ${panel?.score && !panel.daily ? html`<p class="caption">${text('finalScore', { score: panel.score })}</p>` : undefined}`;
  return { title: text('menu'), content };
}
