/** A seed gives the same maze only within one version. Raise this whenever a seed would give another maze. */
export const GENERATOR_VERSION = 3;
