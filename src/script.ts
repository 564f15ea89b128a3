// The entry of the classic script. Its export is for the build's loader of files, and is no global.
import './index.ts';

export { scriptFolder } from './shell/script-folder.ts';
