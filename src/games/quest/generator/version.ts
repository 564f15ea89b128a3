/** Raise this whenever a seed would give another level, as any change to `data.json` does. */
export const GENERATOR_VERSION = 1;
