// Adds the daily's result and its links to other days to an ordinary level's panel.
import { addDays } from '../../core/daily.ts';
import type { Wording } from '../driver.ts';
import {
  actionsIn,
  goTo,
  ratingOf,
  unlessHidden,
  type Action,
  type Bar,
  type Card,
  type DailyView,
  type Panel,
} from '../panel.ts';
import { ORDINARY_GAME, TODAY } from '../route.ts';
import { minutesLeftInDay } from '../sources/daily.ts';
import { MARK, resultOf, starsFor } from '../turn/result.ts';

export function dailyPanel(panel: Panel, daily: DailyView, host: Wording): Panel {
  const { days, date, today, hasEnded, won } = daily;
  const act = actionsIn(host.text);
  const yesterday = addDays(today, -1);
  const calendar = act('days', 'calendar', 'daily.days');
  const onward = act(goTo(ORDINARY_GAME), 'play', 'daily.onward');
  // A link from a friend in another time zone can be to tomorrow.
  const todays = date === today ? [] : [act(goTo(TODAY), 'calendar', 'daily.today')];
  const solution = date < today ? [act('solution', 'eye', 'daily.solution')] : [];
  const left = date !== yesterday && days.all[yesterday];
  const finish =
    left && !left.win ? [act(goTo({ kind: 'day', date: yesterday }), 'undo', 'daily.yesterday')] : [];
  const waiting = days.all[today]?.win ? undefined : todays[0];
  const [offer = calendar] = hasEnded ? todays : daily.result.moves === 0 ? finish : [];
  return {
    ...panel,
    menu: [...todays, ...finish, calendar, ...solution, onward, ...panel.menu],
    bar:
      panel.bar?.look === 'lost'
        ? panel.bar
        : barOf(panel.bar, daily, { ...offer, main: offer !== calendar }, host),
    card:
      won && panel.card
        ? resultCard(panel.card, daily, waiting ? { ...waiting, icon: 'play' } : onward, calendar, host)
        : panel.card,
  };
}

function barOf(
  plain: Bar | undefined,
  { days, date, result }: DailyView,
  offer: Action,
  { text }: Wording,
): Bar {
  const win = days.all[date]?.win;
  const now = resultOf(text, result);
  if (!win) return { overline: plain?.overline, text: now, actions: [offer] };
  return {
    stars: ratingOf(text, starsFor({ ...win, moves: win.best })),
    overline: text('daily.best', { best: win.best }),
    text: text('thisTry', { result: now }),
    actions: [offer],
  };
}

function resultCard(
  card: Card,
  { days, date, today, hasEnded, name, result }: DailyView,
  onward: Action,
  calendar: Action,
  host: Wording,
): Card {
  const { text, settings } = host;
  const count = (mark: string) => result.log.split(mark).length - 1;
  const minutes = minutesLeftInDay(Date.now(), settings['time-zone']);
  const share = unlessHidden('share', settings, text);
  const again = actionsIn(text)('retry', 'restart', 'retry');
  return {
    ...card,
    overline: name,
    notes: [
      ...(card.notes ?? []),
      text('daily.tally', { undos: count(MARK.undo), hints: count(MARK.hint), streak: days.streak(today) }),
      date !== today && !days.all[today]?.win
        ? text('daily.waiting')
        : text('daily.next', { hours: Math.floor(minutes / 60), minutes: minutes % 60 }),
    ],
    actions: [
      ...(hasEnded ? [onward, ...share, again] : [...share, again, onward]),
      { ...calendar, compact: true },
    ],
  };
}
