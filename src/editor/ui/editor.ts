import type { Easel } from '../board/easel.ts';
import type { Trial } from '../trial.ts';
import type { Workbench } from '../workbench.ts';

export type DialogName = 'new' | 'share' | 'help' | 'leave';

/** What the templates and the shortcuts work with. */
export interface Editor {
  readonly bench: Workbench;
  /** Undefined until the first render has made its frame. */
  readonly easel: Easel | undefined;
  readonly trial: Trial | undefined;
  readonly dialog: DialogName | undefined;
  /** The mode that the `leave` dialog leads to. */
  readonly nextMode: string;
  switchMode(name: string): void;
  showDialog(name: DialogName | undefined): void;
  togglePlay(): void;
  /** Plays the solver's win. */
  watch(): void;
}
