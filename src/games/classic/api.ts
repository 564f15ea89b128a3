export { LevelError, type LevelErrorCode } from '../../core/level-error.ts';
export { replay, type ClassicReport } from './rules/rules.ts';
