import type { Translate } from '../../stage/game.ts';
import type { Action, Card, Panel } from '../driver.ts';
import { gameOf } from '../registry.ts';
import type { Settings } from '../settings.ts';
import type { Widget } from '../widget.ts';
import { actionsIn } from './actions.ts';
import type { View } from './layout.ts';
import { helpPage, menuPage, scoresPage, type Page } from './pages.ts';

/** The view of an element that has no widget yet, which takes the same space as any other. */
export function emptyView({ mode }: Settings, text: Translate): View {
  return {
    name: text(`${mode}.name`),
    text,
    sheet: gameOf(mode).sheet,
    focused: false,
    counters: [],
    tools: [],
    extras: [],
    caption: text('loading'),
    menuButton: { ...actionsIn(text)('menu', 'menu', 'menu'), compact: true },
    mapButton: undefined,
    cardIsHigh: false,
    inviting: false,
    page: undefined,
    announcement: { words: '' },
  };
}

export function viewOf(widget: Widget, text: Translate, changed: () => void): View {
  const { settings, screen, session, input } = widget;
  const act = actionsIn(text);
  const panel = session?.driver?.panel();
  const card = shellCard(widget, text) ?? panel?.card;
  const sound = widget.soundOn ? act('sound', 'sound-on', 'mute') : act('sound', 'sound-off', 'unmute');
  const extras = [sound, act('help', 'help', 'help'), ...fullscreenActions(widget, text)];
  const map = screen.map ? act('map', 'close', 'close') : act('map', 'map', 'map');
  const loaded = panel !== undefined && panel.counters.length > 0;
  return {
    ...emptyView(settings, text),
    ...panel,
    ...(session?.failure && { caption: '' }),
    card,
    focused: input.focus.focused,
    extras: loaded ? extras.map((action) => ({ ...action, compact: true })) : [],
    mapButton: screen.needsCamera && loaded ? { ...map, compact: true } : undefined,
    cardIsHigh: screen.focusIsLow,
    inviting: loaded && !card && !input.focus.focused && !session?.driver?.playing && widget.untouched,
    page: pageOf(widget, panel, text, changed),
    announcement: widget.announcement,
  };
}

function fullscreenActions({ fullscreen, settings }: Widget, text: Translate): Action[] {
  const act = actionsIn(text);
  if (fullscreen.active) return [act('fullscreen', 'shrink', 'leaveFullscreen')];
  const offered = fullscreen.available && !settings.hide.includes('fullscreen');
  return offered ? [act('fullscreen', 'fullscreen', 'fullscreen')] : [];
}

function shellCard({ session, settings }: Widget, text: Translate): Card | undefined {
  const act = actionsIn(text);
  if (session?.failure) {
    const { code, detail } = session.failure;
    const body = text(`error.${code}`, { detail });
    return {
      title: text('error.title'),
      body,
      actions: [act('reload', 'restart', 'tryAgain')],
      centred: true,
    };
  }
  return settings.paused
    ? { title: text('paused'), actions: [act('pause', 'play', 'resume')], centred: true }
    : undefined;
}

function pageOf(
  widget: Widget,
  panel: Panel | undefined,
  text: Translate,
  changed: () => void,
): Page | undefined {
  const { settings, scores, preferences } = widget;
  const act = actionsIn(text);
  const sign = (name: string) => {
    scores.sign(name);
    changed();
  };
  switch (widget.page) {
    case 'help':
      return helpPage(gameOf(settings.mode), settings, text);
    case 'scores':
      return scoresPage(scores, preferences.choices.name, sign, text);
    case 'menu': {
      const scoreTable =
        panel && !settings.hide.includes('scores') ? [act('scores', 'trophy', 'scores')] : [];
      const actions = [
        ...(panel?.menu ?? []),
        ...scoreTable,
        ...fullscreenActions(widget, text),
        act('help', 'help', 'help'),
      ];
      return menuPage(actions, panel?.caption ?? '', text);
    }
    default:
      return undefined;
  }
}
