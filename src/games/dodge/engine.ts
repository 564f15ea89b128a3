import type { TickEngine } from '../../core/engine.ts';
import { generateLevel } from './generator/generate.ts';
import { GENERATOR_VERSION } from './generator/version.ts';
import { dodgeRules } from './rules/rules.ts';

export const engine = {
  rules: dodgeRules,
  generator: { version: GENERATOR_VERSION, generate: generateLevel },
} satisfies TickEngine;
