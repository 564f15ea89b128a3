// Installs WebKit, Firefox, and the display without which neither has WebGL.
import { installPackages } from './debian.ts';

installPackages([
  'webkit2gtk-driver',
  'firefox-esr',
  'xvfb',
  'xauth',
  'libgl1-mesa-dri',
  'libegl1',
  'libgles2',
]);
