import { html } from 'lit';
import type { GameFace, Translate } from '../../stage/game.ts';
import { actionsIn, unlessHidden, type Action, type Card, type Page, type Panel } from '../panel.ts';
import type { Widget } from '../widget.ts';
import type { View } from './layout.ts';
import { helpPage, menuPage, scoresPage, sharePage } from './pages.ts';

/** The view of an element that has no widget yet, which takes the same space as any other. */
export function emptyView(game: GameFace, text: Translate): View {
  return {
    name: text(`${game.mode}.name`),
    text,
    sheet: game.sheet,
    focused: false,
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
  const panel = driver?.panel();
  const card = shellCard(widget, text) ?? panel?.card;
  const sound = widget.settings.sound
    ? act('sound', 'sound-on', 'mute')
    : act('sound', 'sound-off', 'unmute');
  const map = screen.needsCamera && { ...act('map', 'map', 'map'), pressed: screen.map };
  // A phone has room for two, or beside a replay's buttons for one. The menu has the help too.
  const pair = panel?.scrub ? [map || sound] : [sound, map || act('help', 'help', 'help')];
  const extras = [...pair, ...fullscreenActions(widget, text)];
  const loaded = panel !== undefined && panel.counters.length > 0;
  return {
    ...emptyView(widget.game, text),
    ...panel,
    ...(panel && widget.store.failing && { caption: withMark(panel.caption, text('notSaved')) }),
    ...(failure && { caption: '' }),
    notice: widget.notice === 'shown' ? text('error.not-saved') : undefined,
    card,
    focused: input.attentive,
    extras: loaded ? extras.map((action) => ({ ...action, compact: true })) : [],
    cardIsHigh: screen.focusIsLow,
    inviting: loaded && !card && !panel.scrub && !driver?.playing && widget.untouched,
    seek: (position) => widget.activeDriver?.seek?.(position),
    page: pageOf(widget, panel),
    announcement: widget.announcement,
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
    const { code, detail } = failure;
    const body = text(`error.${code}`, { detail });
    const onward =
      code === 'bad-replay' ? act('reload', 'new', 'newGame') : act('reload', 'restart', 'tryAgain');
    return { title: text('error.title'), body, actions: [onward], centred: true };
  }
  return settings.paused
    ? { title: text('paused'), actions: [act('pause', 'play', 'resume')], centred: true }
    : undefined;
}

/** Stands in for a page whose file has not come. */
function absentPage({ pages, text }: Widget, title: string): Page {
  const news =
    pages instanceof Error ? text('error.page-unavailable', { detail: pages.message }) : text('loading');
  return { title: text(title), content: html`<p>${news}</p>` };
}

function pageOf(widget: Widget, panel: Panel | undefined): Page | undefined {
  const { settings, scores, text, game } = widget;
  const act = actionsIn(text);
  const pages = widget.pages instanceof Error ? undefined : widget.pages;

  switch (widget.page) {
    case 'help':
      return helpPage(game, panel?.keys, game.pace === 'turn' ? pages?.demos(game, widget) : undefined, text);
    case 'levels':
      return (
        panel?.levels &&
        (pages?.levelsPage(panel.levels(), game, widget) ?? absentPage(widget, 'shelf.levels'))
      );
    case 'ending':
      return (
        panel?.levels &&
        (pages?.endingPage(panel.levels(), game, widget) ?? absentPage(widget, `${game.mode}.ending`))
      );
    case 'scores':
      return scoresPage(scores, widget.snapshot()?.status === 'playing', () => widget.changed(), text);
    case 'share':
      return sharePage(widget.shared, text);
    case 'menu': {
      const actions = [
        ...(panel?.menu ?? []),
        ...(panel && !panel.scrub ? unlessHidden('scores', settings, text) : []),
        ...(panel ? unlessHidden('share', settings, text) : []),
        { ...act('music', settings.music ? 'on' : 'off', 'music'), pressed: settings.music },
        ...fullscreenActions(widget, text),
        act('help', 'help', 'help'),
      ];
      const difficulty = widget.choosesDifficulty ? settings.difficulty : undefined;
      return menuPage(actions, difficulty, panel?.details ?? panel?.caption ?? '', text);
    }
    default:
      return undefined;
  }
}
