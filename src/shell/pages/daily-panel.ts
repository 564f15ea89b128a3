// Adds the daily's result and its links to other days to an ordinary level's panel.
import { addDays } from '../../core/daily.ts';
import type { Wording } from '../driver.ts';
import { actionsIn, goTo, ratingOf, type Action, type Bar, type DailyView, type Panel } from '../panel.ts';
import { ORDINARY_GAME, TODAY } from '../route.ts';
import { resultOf, starsFor } from '../turn/result.ts';
import { resultCard, type ResultHost } from './daily-result.ts';
import { formatDay } from './days.ts';
import { rulesFor } from './rules.ts';

export function dailyPanel(panel: Panel, daily: DailyView, host: ResultHost): Panel {
  const { game } = host;
  const { days, date, today, hasEnded, won } = daily;
  const act = actionsIn(host.text);
  const yesterday = addDays(today, -1);
  const calendar = act('days', 'calendar', 'daily.days');
  const onward = act(goTo(ORDINARY_GAME), 'play', 'daily.onward');
  // A link from a friend in another time zone can be to tomorrow.
  const todays = date === today ? [] : [act(goTo(TODAY), 'calendar', 'daily.today')];
  const mayWatch = date < today && !host.settings.hide.includes('hints');
  const solution = mayWatch ? [act('solution', 'eye', 'daily.solution')] : [];
  const left = date !== yesterday && days.all[yesterday];
  const finish =
    left && !left.win ? [act(goTo({ kind: 'day', date: yesterday }), 'undo', 'daily.yesterday')] : [];
  const waiting = days.all[today]?.win ? undefined : todays[0];
  const teaches = daily.offersRules && game.pace === 'turn' && rulesFor(game, daily.level).length > 0;
  const rules = teaches ? [act('rules', 'help', 'daily.rules')] : [];
  const [offer = calendar] = hasEnded ? todays : [...(daily.result.moves === 0 ? finish : []), ...rules];
  return {
    ...panel,
    caption: formatDay(date, host, { weekday: 'long', month: 'long', day: 'numeric' }),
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
  const asks = offer.command === 'rules' ? text('daily.newcomer') : undefined;
  if (!win) return { overline: plain?.overline ?? asks, text: now, actions: [offer] };
  return {
    stars: ratingOf(text, starsFor({ ...win, moves: win.best })),
    overline: text('daily.best', { best: win.best }),
    text: text('thisTry', { result: now }),
    actions: [offer],
  };
}
