// Finds the browser for tests and benchmarks, and installs one if there is none.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

// The same engine without a window's trappings comes first: the tests take a sixth less time in it.
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const isRoot = process.getuid?.() === 0;

const CPU_COMPOSITING = '--disable-gpu-compositing';

export const BROWSER_FLAGS = [
  // WebGL in software: the same pixels on every machine, with or without a GPU.
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  // Emulating a GPU for the page's own layers too would only be slow.
  CPU_COMPOSITING,
  // Every new window would load the address bar's own pages, which doubles the time that a test takes.
  // This list replaces the driver's, so it also names the features that reach for the network.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,MediaRouter,Translate,OptimizationHints',
  '--disable-background-networking',
  '--disable-component-update',
  ...(isRoot ? ['--no-sandbox'] : []),
];

/** @param {string} command */
function onPath(command) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, command))
    .find((file) => existsSync(file));
}

function findInstalled() {
  const { PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windows = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA];
  return [
    ...COMMANDS.map(onPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...windows.map((folder) => folder && join(folder, 'Google/Chrome/Application/chrome.exe')),
    chromium.executablePath(),
  ].find((file) => file && existsSync(file));
}

function install() {
  /** @type {import('node:child_process').ExecFileSyncOptions} */
  const options = { stdio: ['ignore', 2, 2] };
  const apt = isRoot && onPath('apt-get');
  // Ubuntu has apt too, but its Chromium package only points to a snap.
  if (apt && !/^ID=ubuntu$/m.test(readFileSync('/etc/os-release', 'utf8'))) {
    console.error("No Chrome or Chromium was found, so Debian's chromium packages are being installed.");
    execFileSync(apt, ['update', '-qq'], options);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    execFileSync(apt, ['install', '-y', '-qq', 'chromium', 'chromium-headless-shell'], { ...options, env });
  } else {
    console.error("No Chrome or Chromium was found, so Playwright's Chromium is being downloaded.");
    const command = ['node_modules/playwright-core/cli.js', 'install', '--no-shell', 'chromium'];
    execFileSync(process.execPath, [...command, ...(apt ? ['--with-deps'] : [])], options);
  }
}

export function browserPath() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen))
    throw new Error(`CHROME_PATH is "${chosen}", but there is no such file.`);
  if (!chosen && !findInstalled()) install();
  const path = chosen || findInstalled();
  if (!path)
    throw new Error('No browser could be installed. Install Chrome or Chromium, or set CHROME_PATH.');
  return path;
}

/** @param {string[]} flags */
export function launchBrowser(...flags) {
  return chromium.launch({ executablePath: browserPath(), args: [...BROWSER_FLAGS, ...flags] });
}

/** Slow, but it shows what is costly on a GPU and cheap without one. */
export function launchWithEmulatedGpu() {
  const args = BROWSER_FLAGS.filter((flag) => flag !== CPU_COMPOSITING);
  return chromium.launch({ executablePath: browserPath(), args });
}
