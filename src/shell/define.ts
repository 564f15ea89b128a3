// The whole game. The package and the one-file script import this, and the loader fetches it.
import './board/define.ts';
import { defineGame } from './element.ts';
import { Shell } from './shell.ts';

export { Shell };

defineGame((host) => new Shell(host));
