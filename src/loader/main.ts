// The entry of maze-dig-game-loader.js. Its export is for the build's chunk runtime, and is no global.
import '../shell/old-browser.ts';
import { defineGame } from '../shell/element.ts';
import { Starter } from './starter.ts';

export { connectFiles } from '../shell/files.ts';

defineGame((host) => new Starter(host));

/** The shell defines the figures' element, and a page may have figures and no game. */
function defineFigures(): void {
  if (document.querySelector('maze-dig-board:not(:defined)'))
    import('../shell/define.ts').catch(console.warn);
}

if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', defineFigures);
else queueMicrotask(defineFigures);
