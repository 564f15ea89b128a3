import * as v from 'valibot';
import { addDays, dailyDifficulty, dailyNumber, dateAt, weekdayOf } from '../../core/daily.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import type { TurnGame } from '../../stage/game.ts';
import { WORLD_LENGTH } from '../../stage/worlds.ts';
import type { Opening } from '../driver.ts';
import { fingerprint } from '../ids.ts';
import type { Panel } from '../panel.ts';
import { generatedLevels, type Generator } from '../run/levels.ts';
import type { RunStart } from '../run/run.ts';
import { Runs } from '../run/runs.ts';
import { Days } from '../storage/days.ts';
import { StoredProgress } from '../storage/progress.ts';
import type { TurnCommand } from '../command.ts';
import { encodeRecording } from '../../replay/code.ts';
import type { TurnPlan } from './plan.ts';
import { MARK, starsFor } from './result.ts';
import { TurnRun } from './run.ts';
import { TurnSession, type Win } from './session.ts';

/** A maze that was begun on its day may be finished this long after midnight. */
const GRACE_MS = 3_600_000;

const Anything = v.looseObject({});

/**
 * Whether this day has a legacy save, in which the daily is an endless run. Those have no `progress` field.
 * Saving again adds that field, so a marker is stored to remember it.
 */
export function hasEndlessDaily({ host: { store, settings }, day }: Opening): boolean {
  const slot = fingerprint(settings.mode, settings.difficulty, settings['move-limit'], day, settings.level);
  if (store.readAll(`save:${slot}:`, Anything).some(([, save]) => !save.progress))
    store.keep(`endless:${slot}`, Anything, {});
  return store.kept(`endless:${slot}`, Anything) !== undefined;
}

/** The daily maze: a one-level game, whose result is recorded in `Days`. */
export class DailySession extends TurnSession {
  readonly #date: string;
  readonly #days: Days;
  /** The key prefix of every day's save slot. */
  readonly #slots: string;

  constructor(game: TurnGame, generator: Generator, opening: Opening, date: string) {
    const { host, signal, carried } = opening;
    const { difficulty, 'move-limit': moveLimit } = host.settings;
    const name = fingerprint(game.mode, difficulty, moveLimit, 'daily');
    const own = `${name}-${date}`;
    const course = { difficulty: dailyDifficulty(date, difficulty), moveLimit, firstLevel: 1 };
    const plan: TurnPlan = {
      mode: game.mode,
      course,
      levels: { ...generatedLevels(generator, course, signal), count: 1 },
      seed: date,
      generator: generator.version,
      scoreTable: { game: name, firstLevel: 1 },
      runs: new Runs(host.store, { own, group: own }, (stored) => TurnRun.revive(game.rules, stored), signal),
      carried: carried instanceof TurnRun ? carried : undefined,
    };
    super(game, opening, plan);
    this.#date = date;
    this.#days = new Days(host.store, name);
    this.#slots = `save:${name}-`;
    // Delete the saves of won days before yesterday, since `Days` already has their results.
    for (const [key, { won }] of host.store.readAll(this.#slots, StoredProgress)) {
      const day = key.slice(this.#slots.length).slice(0, 10);
      if (won && this.#days.all[day]?.win && day !== date && day < addDays(host.today(), -1))
        host.store.remove(key);
    }
  }

  protected override get win(): Win | undefined {
    const day = this.#days.all[this.#date];
    const result = super.win?.result ?? (day?.win && { ...day.win, log: day.log });
    return (
      result && {
        recording: super.win?.recording,
        result,
        fresh: true,
        name: this.#name,
        destination: `${result.moves}.${this.#date}`,
      }
    );
  }

  protected override get isNewcomer(): boolean {
    return !Object.values(this.#days.all).some(({ win }) => win);
  }

  override catchUp(): void {
    this.#days.load();
    super.catchUp();
  }

  override snapshot(): Snapshot {
    const date = this.#date;
    const win = this.#days.all[date]?.win;
    return {
      ...super.snapshot(),
      progress: [win ? starsFor({ ...win, moves: win.best }) : 0],
      daily: { date, number: dailyNumber(date), streak: this.#days.streak(this.host.today()) },
    };
  }

  override command(command: TurnCommand, repeated?: boolean): void {
    const { run, host } = this;
    if (command !== 'solution') super.command(command, repeated);
    else if (run?.level.solution) {
      const levels = [{ text: run.level.text, moves: run.level.solution }];
      run.log += MARK.hint;
      this.record(run);
      host.navigation.watch(encodeRecording({ ...this.recording()!, levels, assisted: false }));
    }
  }

  /** Supplies `daily`, from which `dailyPanel` in `pages/` adds the daily's bar, card and menu items. */
  override panel(): Panel {
    const { run, host, plan } = this;
    const panel = super.panel();
    const name = this.#name;
    const caption = `${name} · ${host.text(`difficulty.${plan.course.difficulty}`)}`;
    const daily = run && { days: this.#days, date: this.#date, name, result: run.result, won: run.stars > 0 };
    // Keep only the menu's last item, New game. That drops "Show me", which would give away the solution.
    return { ...panel, caption, details: caption, menu: panel.menu.slice(-1), daily };
  }

  protected override async show(run: TurnRun): Promise<void> {
    // The weekday picks the art: the first world's on Monday, and deeper worlds' as the week goes on.
    await Promise.all([super.show(run, 1 + weekdayOf(this.#date) * WORLD_LENGTH), this.host.fetchPages()]);
  }

  /** Until the day is won, a new game keeps its log, so that starting over cannot hide undos and hints. */
  protected override createRun(start: RunStart): TurnRun {
    const run = super.createRun(start);
    const day = this.#days.all[this.#date];
    run.log = day?.win ? MARK.restart : (day?.log ?? '');
    return run;
  }

  protected override record(run: TurnRun): void {
    const { log, state, par } = run;
    const { moves } = state;
    const won = state.status === 'won';
    const date = this.#date;
    super.record(run);
    this.#days.update(date, (day) => {
      if (day?.win)
        return { ...day, win: { ...day.win, best: Math.min(day.win.best, won ? moves : Infinity) } };
      const late = day?.late ?? this.host.today() > date;
      if (!won) return { log, late };
      const tooLate = dateAt(Date.now() - GRACE_MS, this.host.settings['time-zone']) > date;
      return { log, late: late || tooLate, win: { moves, par: par ?? 0, best: moves } };
    });
  }

  get #name(): string {
    const { text } = this.host;
    const number = dailyNumber(this.#date);
    return `${text(`${this.plan.mode}.name`)} ${number ? `#${number}` : this.#date}`;
  }
}
