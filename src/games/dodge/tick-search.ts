import type { TickSearch } from '../../core/tick-rules.ts';
import { generateLevel } from './generator/generate.ts';

export const search: TickSearch = { generate: generateLevel };
