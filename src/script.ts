// The entry of maze-dig-game.js. Its export is for the build's chunk runtime, and is no global.
import './index.ts';

export { connectFiles } from './shell/files.ts';
