// Adds the daily's result and its links to other days to an ordinary level's panel.
import { addDays, dateAt } from '../../core/daily.ts';
import { TO_ORDINARY_GAME, TO_TODAY } from '../destination.ts';
import type { Host } from '../driver.ts';
import {
  actionsIn,
  ratingOf,
  unlessHidden,
  type Action,
  type Bar,
  type Card,
  type DailyView,
  type Panel,
} from '../panel.ts';
import { MARK, resultOf, starsFor } from '../turn/result.ts';

/** A binary search, since a day on which the clocks change is not 24 hours long. */
export function minutesLeftInDay(ms: number, timeZone?: string | null): number {
  const today = dateAt(ms, timeZone);
  let minutes = 0;
  for (let step = 1024; step >= 1; step /= 2)
    if (dateAt(ms + (minutes + step) * 60_000, timeZone) === today) minutes += step;
  return minutes + 1;
}

export function dailyPanel(panel: Panel, daily: DailyView, host: Host): Panel {
  const { days, date, won } = daily;
  const act = actionsIn(host.text);
  const today = host.today();
  const yesterday = addDays(today, -1);
  const calendar = act('days', 'calendar', 'daily.days');
  const onward = act(`go:${TO_ORDINARY_GAME}`, 'play', 'daily.onward');
  const [todays, solution] =
    date < today
      ? [[act(`go:${TO_TODAY}`, 'calendar', 'daily.today')], [act('solution', 'eye', 'daily.solution')]]
      : [[], []];
  const left = date !== yesterday && days.all[yesterday];
  const finish = left && !left.win ? [act(`go:0.${yesterday}`, 'undo', 'daily.yesterday')] : [];
  const waiting = days.all[today]?.win ? undefined : todays[0];
  const [offer = calendar] = host.navigation.dayHasEnded ? todays : daily.result.moves === 0 ? finish : [];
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
  { text }: Host,
): Bar {
  const win = days.all[date]?.win;
  const best = win && {
    stars: ratingOf(text, starsFor({ ...win, moves: win.best })),
    overline: text('best'),
  };
  return { ...(best ?? { overline: plain?.overline }), text: resultOf(text, result), actions: [offer] };
}

function resultCard(
  card: Card,
  { days, date, name, result }: DailyView,
  onward: Action,
  calendar: Action,
  host: Host,
): Card {
  const { text, settings } = host;
  const today = host.today();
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
      date < today && !days.all[today]?.win
        ? text('daily.waiting')
        : text('daily.next', { hours: Math.floor(minutes / 60), minutes: minutes % 60 }),
    ],
    actions: [
      ...(host.navigation.dayHasEnded ? [onward, ...share, again] : [...share, again, onward]),
      { ...calendar, compact: true },
    ],
  };
}
