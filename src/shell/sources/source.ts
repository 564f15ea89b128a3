import type { Snapshot } from '../../core/snapshot.ts';
import type { Course } from '../../replay/recording.ts';
import type { Wording } from '../driver.ts';
import type { Problem } from '../events.ts';
import type { DailyView, LevelList, LevelsView } from '../panel.ts';
import type { Route } from '../route.ts';
import type { Levels } from '../run/levels.ts';
import type { Run } from '../run/run.ts';
import type { Runs } from '../run/runs.ts';
import type { Profile } from '../storage/profile.ts';
import type { ScoreTable } from '../storage/scores.ts';
import type { Stars } from '../storage/stars.ts';
import type { Result } from '../turn/result.ts';
import type { TurnRun } from '../turn/run.ts';

/** What every source needs of its widget. */
export interface SourceHost extends Wording {
  readonly element: HTMLElement;
  readonly profile: Profile;
  warn(problem: Problem): void;
}

/** Where a session's levels come from, and what is kept of playing them. */
export interface LevelSource<GameRun extends Run> {
  readonly mode: string;
  readonly course: Course;
  readonly levels: Levels;
  /** The seed of every run. Null for levels from a file, and undefined for a new random seed each time. */
  readonly seed: string | null | undefined;
  /** The version of the generator, or 0. */
  readonly generator: number;
  readonly scoreTable: ScoreTable;
  /** Undefined for a trial, which saves nothing. */
  readonly runs?: Runs<GameRun>;
  readonly stars?: Stars;
  /** The text of the page's own level file, if that is what is played. */
  readonly levelFile?: string;
  /** Whether the profile now names other levels or saves than these. */
  isOutdated?(): boolean;
  /** A new run has been made. */
  begun?(run: GameRun): void;
  /** The run has been saved. */
  saved?(): void;
  /** Rereads what it holds of the profile. */
  catchUp?(): void;
  /** What it adds to the element's `state`. */
  snapshot?(): Partial<Snapshot>;
}

/** A source for a turn-based game, whose wins have a name and a link. */
export interface TurnSource extends LevelSource<TurnRun> {
  /** Its levels and the name that a report gives them, unless they are generated. */
  readonly pack?: Pick<LevelList, 'levels' | 'title'>;
  /** The other game that the menu offers. */
  readonly wayOn?: Route;
  /** The level whose world all are drawn in. */
  readonly looksLike?: number;
  /** A link's way to the run's level, with its moves to beat. Undefined if no link can lead there. */
  routeTo?(run: TurnRun): Route | undefined;
  /** A friend's move count on a level. */
  toBeat?(level: number): number | undefined;
  /** After every move and hint. */
  played?(run: TurnRun): void;
  /** The board has come into view, or left it. */
  watched?(inView: boolean): void;
  /** For a daily: the day, and the player's record of all days. */
  daily?(run: TurnRun): DailyView;
  /** A win that is on record, whatever the run in play has done. */
  recordedWin?(): { readonly result: Result; readonly route: Route } | undefined;
  /** For a game that opens files: puts them on the page of levels, beside the list of the pack in play. */
  addFiles?(list: LevelList): LevelsView;
}

/** The moves to beat that a route to a level brings. */
export const challengeOn = (route: Route) => (level: number) =>
  route.kind === 'level' && (route.level ?? 1) === level ? route.toBeat : undefined;
