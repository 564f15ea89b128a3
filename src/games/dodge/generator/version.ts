/** Raise this whenever a seed would give another level. */
export const GENERATOR_VERSION = 1;
