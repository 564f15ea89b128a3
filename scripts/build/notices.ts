import { readdirSync, readFileSync } from 'node:fs';

/** The libraries whose code is inside the built files, each with its credit. */
const BUNDLED = {
  lit: 'Lit (BSD-3-Clause, (c) Google LLC)',
  kaboom: 'Kaboom (MIT, (c) Replit)',
  valibot: 'Valibot (MIT, (c) Fabian Hiller)',
  fflate: 'fflate (MIT, (c) Arjun Barrett)',
  chardet: 'chardet (MIT, (c) Dmitry Shirokov)',
  'smol-toml': 'smol-toml (BSD-3-Clause, (c) Squirrel Chat et al.)',
};

/** Opens each classic script, which is often copied without the files beside it. */
export const BANNER = `/*! maze-dig-game (MIT). Includes ${Object.values(BUNDLED).join(', ')}. See LICENSE.txt. */`;

/** Our licence, then theirs as they ship them. */
export function licenceText(): string {
  const notices = Object.keys(BUNDLED).map((name) => {
    const folder = `node_modules/${name}`;
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    if (!file) throw new Error(`${name} has no licence file.`);
    return `${name}\n\n${readFileSync(`${folder}/${file}`, 'utf8').trim()}\n`;
  });
  return [readFileSync('LICENSE', 'utf8'), ...notices].join(`\n${'-'.repeat(72)}\n\n`);
}
