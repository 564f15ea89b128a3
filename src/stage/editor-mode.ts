import type { Point, Size } from '../core/geometry.ts';
import type { ReviewProgram } from '../core/review.ts';
import type { TurnState } from '../core/rules.ts';
import type { Search, SearchProgram } from '../core/search.ts';
import type { TurnGame } from './game.ts';
import type { SceneListener, TurnScene } from './scene.ts';

/** What the editor knows of a level. A mode adds its board, and never changes a level in place. */
export interface EditableLevel {
  readonly date?: string;
  readonly title?: string;
  readonly author?: string;
  readonly tip?: string;
  readonly hint?: string;
  readonly moveLimit: number | null;
  readonly par?: number;
  /** The par that its typed text still gives, although the board has changed since. */
  readonly stalePar?: number;
  /** Warnings from parsing it. */
  readonly warnings?: readonly string[];
}

/** A brush may replace a square, or change one property of what stands there. */
export interface Brush {
  /** One character, which is also the key that picks the brush. */
  readonly key: string;
  readonly label: string;
  /** Without one, the brush shows as an eraser. */
  readonly sprite?: string;
  readonly flipX?: boolean;
  /** Paints only one square: dragging moves it, and the box and fill tools do not apply. */
  readonly single?: boolean;
  /** A few words on its use, where its name does not tell. */
  readonly tip?: string;
  readonly hint?: string;
}

/** Everything that the editor knows about a game. */
export interface EditorMode<
  Level extends EditableLevel = EditableLevel,
  State extends TurnState = TurnState,
> {
  /** Not the whole game, whose sounds, speech and worlds the editor would have to load too. */
  readonly game: Pick<TurnGame<State>, 'rules' | 'sheet'>;
  scene(listener: SceneListener<unknown>): TurnScene<State>;
  /** The solver and the generator, if there are any. */
  readonly search?: SearchProgram;
  /** The generator, if `search` has none. */
  readonly generate?: Search['generate'];
  /** The exact analysis of small levels, if there is one. */
  readonly reviewer?: ReviewProgram;
  readonly brushes: readonly Brush[];
  readonly eraser: Brush;
  /** The fields that this mode's level files can store. */
  readonly fields: readonly (keyof EditableLevel)[];
  /** Left out where all boards have one size. */
  readonly resizing?: { readonly longestSide: number; resize(level: Level, size: Size): Level };
  /** The file extension, with the dot. */
  readonly extension: string;
  blank(): Level;
  /** Reads a file, unfinished levels included, or throws a `LevelError`. */
  read(file: string): Level[];
  write(levels: readonly Level[]): string;
  sizeOf(level: Level): Size;
  /** `squares` must be on the board. Returns the same object if nothing changes. */
  paint(level: Level, squares: readonly Point[], brush: Brush): Level;
  /** What is on a square, in words. A fill spreads over squares with the same description. */
  describe(level: Level, square: Point): string;
  /** What must be added before it can be played, such as "an exit". */
  lacks(level: Level): string[];
  /** The level's first position, for the scene and the solver. An unfinished level has one too. */
  preview(level: Level): State;
}
