/** Opens each classic script, which is often copied without the files beside it. LICENSE.txt has the full texts. */
export const BANNER =
  '/*! maze-dig-game (MIT). Includes Lit (BSD-3-Clause, (c) Google LLC), Kaboom (MIT, (c) Replit), ' +
  'Valibot (MIT, (c) Fabian Hiller), fflate (MIT, (c) Arjun Barrett), chardet (MIT, (c) Dmitry Shirokov), ' +
  'smol-toml (BSD-3-Clause, (c) Squirrel Chat et al.). See LICENSE.txt. */';
