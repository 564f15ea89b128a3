import type { Search } from '../../core/search.ts';
import { generateLevel } from './generator/generate.ts';
import { advise } from './solver/advise.ts';

export const search: Search = { generate: generateLevel, advise };
