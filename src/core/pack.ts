import { LevelError } from './level-error.ts';
import { MAX_PACK_LEVELS } from './limits.ts';
import { trimBlankLines, type Line } from './text-file.ts';

/** Blog editors turn three hyphens into a long dash. */
export const SEPARATOR = /^\s*(-{3,}|-*[–—][-–—]*)$/;

/** Splits a pack (a file of levels) into each level's lines. `advice` ends the error for an empty file. */
export function splitPack(lines: readonly Line[], advice: string): (readonly Line[])[] {
  const parts: Line[][] = [[]];
  for (const line of lines) {
    if (SEPARATOR.test(line.text)) parts.push([]);
    else parts.at(-1)!.push(line);
  }
  const sections = parts.map(trimBlankLines).filter((section) => section.length > 0);
  if (sections.length === 0) {
    throw new LevelError('empty', 1, 1, `there is no level here; ${advice}`);
  }
  checkPackSize(sections);
  return sections;
}

export function checkPackSize(sections: readonly (readonly Line[])[]): void {
  const surplus = sections[MAX_PACK_LEVELS]?.[0];
  if (surplus) {
    const problem = `a pack holds at most ${MAX_PACK_LEVELS} levels; move the rest to another file`;
    throw new LevelError('too-many-levels', surplus.number, 1, problem);
  }
}

/** A level's clean text without the headers that have no bearing on how it plays. */
export function boardOf(text: string): string {
  return text.replace(/^(date|title|author|tip|hint|ideas|ratings|par)(: | = ).*\n/gm, '').trimStart();
}
