// The published `Snapshot` type: core's fields, and those of every mode. No code depends on this list.
import type { Snapshot } from '../core/snapshot.ts';
import type { DigReport } from './dig/rules/board.ts';
import type { DodgeReport } from './dodge/rules/report.ts';
import type { QuestReport } from './quest/rules/report.ts';
import type { SlideSnapshot } from './slide/rules/rules.ts';

type ModeFields = Pick<DigReport, 'rows'> & SlideSnapshot & DodgeReport & QuestReport;

// Merged into core's interface, so that the element's `state` and its events have these fields too.
declare module '../core/snapshot.ts' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface Snapshot extends Partial<ModeFields> {}
}

export type { Snapshot };
