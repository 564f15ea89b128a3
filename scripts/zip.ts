// The command that makes a portal's zip.
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Option, program } from 'commander';
import { zipSync } from 'fflate';
import { SETTINGS } from '../src/embed/address.ts';
import { ATTRIBUTES, complaintAbout } from '../src/shell/attributes.ts';
import { filesFor, PORTALS } from './zip/files.ts';

/** What would only show as a warning in a player's console, once the zip was published. */
function problemWith(name: string, value: string, portal: string): string | undefined {
  const isWeb = /^https?:\/\//i.test(value);
  if (isWeb && ['src', 'skin'].includes(name) && PORTALS[portal]!.sealed)
    return `${portal} blocks requests to other sites, so give --${name} a file, which goes into the zip`;
  if (name === 'share-url' && !isWeb && value !== 'none')
    return '--share-url needs a whole address, such as https://example.com/game';
  if (name === 'src' && !isWeb && !statSync(value, { throwIfNoEntry: false })?.isFile())
    return `--src needs a level file or a whole address, and "${value}" is neither`;
  const attribute = ATTRIBUTES.find((known) => known === name);
  const element: Pick<Element, 'getAttribute'> = { getAttribute: () => value };
  return attribute && complaintAbout(element as Element, attribute)?.replace(', so the default is used', '');
}

const options = SETTINGS.map((name) => new Option(`--${name} <value>`, 'the attribute of this name'));
program
  .name('npm run zip --')
  .argument('[file]', 'the zip to write (default: out/maze-dig-game.zip, or out/maze-dig-game-PORTAL.zip)')
  .addOption(new Option('--portal <name>', 'where it will be published').choices(Object.keys(PORTALS)));
for (const option of options) program.addOption(option);
const values = program.parse().opts<Record<string, string | undefined>>();

const attributes: Record<string, string> = {};
for (const option of options) {
  const value = values[option.attributeName()];
  if (value === undefined) continue;
  const problem = problemWith(option.name(), value, values.portal ?? 'itch');
  if (problem) program.error(`error: ${problem}`);
  attributes[option.name()] = value;
}

const { portal } = values;
const target = program.args[0] ?? `out/maze-dig-game${portal ? `-${portal}` : ''}.zip`;
const files = await filesFor(portal ?? 'itch', attributes).catch((error: unknown) =>
  program.error(`error: ${(error as Error).message}`),
);
mkdirSync(dirname(target), { recursive: true });
writeFileSync(target, zipSync(files, { level: 9 }));
console.log(`Wrote ${target}`);
