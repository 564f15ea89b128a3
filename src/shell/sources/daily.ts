import { addDays, dailyDifficulty, dailyNumber, dateAt } from '../../core/daily.ts';
import type { TurnGame } from '../../stage/game.ts';
import { levelLikeDay, worldOf } from '../../stage/worlds.ts';
import { courseOf } from '../attributes.ts';
import type { Opening } from '../driver.ts';
import type { Route } from '../route.ts';
import { generatedLevels, type Generator } from '../run/levels.ts';
import { Runs } from '../run/runs.ts';
import { Days } from '../storage/days.ts';
import { dayOfSave, namesOfDaily } from '../storage/names.ts';
import { stampAfter } from '../storage/records.ts';
import { after, Canceller, Stopwatch } from '../timing.ts';
import { titleOf } from '../turn/messages.ts';
import { MARK, starsFor, type Result } from '../turn/result.ts';
import { TurnRun } from '../turn/run.ts';
import { type SourceHost, type TurnSource } from './source.ts';

const MINUTE_MS = 60_000;
/** A maze that was begun on its day may be finished this long after midnight. */
const GRACE_MS = 60 * MINUTE_MS;

export interface DailyHost extends SourceHost {
  readonly navigation: { readonly dayHasEnded: boolean };
  /** The date, in the page's time zone or the visitor's. */
  today(): string;
  changed(): void;
  /** Loads the `pages/` chunk, which has the daily's result. Resolves even if that fails. */
  fetchPages(): Promise<void>;
}

/** A binary search, since a day on which the clocks change is not 24 hours long. */
export function minutesLeftInDay(ms: number, timeZone?: string | null): number {
  const today = dateAt(ms, timeZone);
  let minutes = 0;
  for (let step = 1024; step >= 1; step /= 2)
    if (dateAt(ms + (minutes + step) * MINUTE_MS, timeZone) === today) minutes += step;
  return minutes + 1;
}

/** One day's maze: a game of one level, whose result is recorded in `Days`. */
export function dailySource(
  { mode, rules }: TurnGame,
  generator: Generator,
  { host, route, signal }: Opening<DailyHost>,
  date: string,
  revive = (stored: unknown) => TurnRun.revive(rules, stored),
): TurnSource {
  const { profile, settings, text } = host;
  const timeZone = settings['time-zone'];
  const given = courseOf(settings);
  const names = namesOfDaily(mode, given, date);
  const course = { ...given, difficulty: dailyDifficulty(date, given.difficulty), firstLevel: 1 };
  const number = dailyNumber(date, { firstDay: settings['first-day'] });
  const serial = number ? `#${number}` : date;
  const looksLike = levelLikeDay(date);
  const days = new Days(profile, names.table);
  const midnight = new Canceller(signal);
  const stopwatch = new Stopwatch();
  const routeWith = (toBeat: number): Route => ({ kind: 'day', date, toBeat });

  // The saves of days that were won before yesterday add nothing to their results.
  const yesterday = addDays(host.today(), -1);
  for (const id of profile.ids('save', `${names.table}-`)) {
    const day = dayOfSave(id)?.date ?? date;
    const isDone =
      day !== date && day < yesterday && days.all[day]?.win && profile.get('save', id)?.progress?.won;
    if (isDone) profile.remove('save', id);
  }

  void host.fetchPages();

  const secondsSoFar = () => (days.all[date]?.seconds ?? 0) + stopwatch.takeSeconds();

  /** A look alone does not begin a day, so until the first move its time is only on the stopwatch. */
  function keepTime(): void {
    const day = days.all[date];
    if (day && !day.win) days.record(date, { ...day, seconds: secondsSoFar() });
  }
  signal.addEventListener('abort', keepTime);

  /** Only the first win is timed. A later one owns up to all that came before it. */
  function resultOf({ result }: TurnRun): Result {
    const day = days.all[date];
    if (!day?.win) return result;
    const isFirst = day.log === result.log && day.win.moves === result.moves;
    return isFirst ? { ...result, seconds: day.seconds } : { ...result, log: day.log + result.log };
  }

  /** A dated level has no difficulty, but may have an author. */
  const bylineOf = ({ level: { date, author } }: TurnRun) =>
    date ? author && text('author', { author }) : text(`difficulty.${course.difficulty}`);

  function watched(inView: boolean): void {
    stopwatch.running = inView;
    if (!inView) keepTime();
    // A tab that stays in view gets no event at midnight.
    const waiting = midnight.cancel();
    if (!inView) return;
    const now = Date.now();
    after(minutesLeftInDay(now, timeZone) * MINUTE_MS - (now % MINUTE_MS), waiting, () => {
      watched(true);
      host.changed();
    });
  }

  return {
    mode,
    course,
    levels: { ...generatedLevels(generator, course, signal), count: 1 },
    seed: date,
    generator: generator.version,
    scoreTable: { game: names.table, firstLevel: 1 },
    runs: new Runs(profile, names, revive, signal),
    looksLike,
    watched,
    catchUp: () => days.load(),
    routeTo: ({ state }) => routeWith(state.moves),
    toBeat: () => (route.kind === 'day' ? route.toBeat : undefined),

    // Until the day is won, a new game keeps its log, so that starting over cannot hide undos and hints.
    begun(run) {
      const day = days.all[date];
      run.log = day ? (day.win ? '' : day.log) + MARK.restart : '';
    },

    played({ log, par, state: { status, moves } }) {
      const day = days.all[date];
      // A day that was won with an earlier generator or file had another maze, so today's moves say nothing about it.
      if (day?.win && day.win.par !== (par ?? 0)) return;
      // Asked again at every move, so that a clock that was wrong for a while leaves no mark.
      const late = (day?.late ?? true) && host.today() > date;
      const attempt = { log, late, seconds: secondsSoFar() };
      if (status === 'won') {
        // A clock that was put back must not make a later win the first.
        const win = { moves, par: par ?? 0, best: moves, wonAt: stampAfter(day?.win?.wonAt) };
        days.record(date, { ...attempt, late: late || dateAt(Date.now() - GRACE_MS, timeZone) > date, win });
      } else days.record(date, attempt);
    },

    recordedWin() {
      const day = days.all[date];
      return (
        day?.win && {
          result: { ...day.win, log: day.log, seconds: day.seconds },
          route: routeWith(day.win.moves),
        }
      );
    },

    snapshot() {
      const win = days.all[date]?.win;
      return {
        progress: [win ? starsFor({ ...win, moves: win.best }) : 0],
        daily: { date, number, streak: days.streak(host.today()) },
      };
    },

    daily: (run) => ({
      days,
      date,
      today: host.today(),
      hasEnded: host.navigation.dayHasEnded,
      name: `${text(`${mode}.name`)} ${serial}`,
      byline: bylineOf(run),
      heading: {
        overline: [serial, bylineOf(run)].filter(Boolean).join(' · '),
        title: titleOf(text, mode, run.level.title) ?? text(`${mode}.name`),
      },
      world: worldOf(looksLike),
      level: run.level,
      offersRules: !days.anyWon && course.difficulty !== 'easy',
      result: resultOf(run),
      won: run.state.status === 'won',
    }),
  };
}
