/** A seed names a maze for one version of the generator. Raise it whenever the pinned seeds change. */
export const GENERATOR_VERSION = 2;
