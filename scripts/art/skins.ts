// Makes the example skins' pictures and sound from demo/skin-sources, and the template from our own sprites.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { synthesize, type Recipe } from '../../src/core/synth/synth.ts';
import { SHEET_FRAMES, SHEET_ROWS } from '../../src/shell/skin/names.ts';
import { launchBrowser } from '../setup/browser.js';
import { encodeWav, SAMPLE_RATE } from '../wav.ts';
import { readPalette, readSprites, type PixelSprite } from './pixel-source.ts';
import { packSheet, readFolder } from './sheets.ts';

const SOURCES = 'demo/skin-sources';
const COFFEE_SIDE = 192;
/** The template is enlarged this many times, which leaves room for finer art. */
const TEMPLATE_ZOOM = 4;

/** For a row of the template, the sprite of ours that it shows and the frames, where those are not simply its own. */
const TEMPLATE: Partial<Record<string, [sprite: string, frames: number[]]>> = {
  player: ['player', [0, 0, 1, 1]],
  dead: ['dead-moves', [0, 1, 2, 2]],
  arrow: ['arrow', [0, 0, 0, 0]],
  exit: ['exit', [0, 0, 0, 0]],
};

/** A bean dropping into a cup. */
const CLINK: Recipe = {
  peak: 0.3,
  layers: [
    { wave: 'sine', hz: 2093, notes: [0, 7], stepMs: 70, ms: 200, decay: 5 },
    { wave: 'sine', hz: 5650, notes: [0, 7], stepMs: 70, ms: 60, decay: 6, gain: 0.3 },
  ],
};

const palette = readPalette();

export function makeTemplate(): Buffer {
  const ours = readFolder('dig', palette);
  const enlarge = (line: string) => line.replace(/./g, (letter) => letter.repeat(TEMPLATE_ZOOM));
  const rows = SHEET_ROWS.map((name): PixelSprite => {
    const [sprite = name, order = [...Array(SHEET_FRAMES).keys()]] = TEMPLATE[name] ?? [];
    const { width, height, frames } = ours.find((each) => each.name === sprite)!;
    const enlarged = order.map((frame) =>
      frames[frame % frames.length]!.flatMap((line) => Array<string>(TEMPLATE_ZOOM).fill(enlarge(line))),
    );
    return { name, width: width * TEMPLATE_ZOOM, height: height * TEMPLATE_ZOOM, frames: enlarged };
  });
  return packSheet(rows, palette).png;
}

async function makeCoffee(): Promise<void> {
  const browser = await launchBrowser();
  const page = await browser.newPage({ viewport: { width: COFFEE_SIDE, height: COFFEE_SIDE } });
  for (const file of readdirSync(SOURCES).filter((name) => name.endsWith('.svg'))) {
    await page.setContent(`<body style="margin: 0">${readFileSync(`${SOURCES}/${file}`, 'utf8')}`);
    await page.screenshot({ path: `demo/skins/coffee/${basename(file, '.svg')}.png`, omitBackground: true });
  }
  await browser.close();
  writeFileSync('demo/skins/coffee/clink.wav', encodeWav(synthesize(CLINK, SAMPLE_RATE)));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  writeFileSync('demo/skins/template/sheet.png', makeTemplate());
  for (const sprite of readSprites(`${SOURCES}/polar.txt`, palette))
    writeFileSync(`demo/skins/polar/${sprite.name}.png`, packSheet([sprite], palette).png);
  await makeCoffee();
}
