// The entry of maze-dig-game-loader.js. Its export is for the build's chunk runtime, and is no global.
import { defineGame } from '../shell/element.ts';
import { Starter } from './starter.ts';

export { connectFiles } from '../shell/files.ts';

defineGame((host) => new Starter(host));
