import type { TurnEngine } from '../../core/engine.ts';
import { classicRules } from './rules/rules.ts';

export const engine: TurnEngine = { rules: classicRules };
