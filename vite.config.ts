import { defineConfig } from 'vite';
import { asciiOnly } from './scripts/build/ascii-plugin.ts';
import { kaboomAsGuest } from './scripts/build/kaboom-plugin.ts';
import { litWithoutGlobals } from './scripts/build/lit-plugin.ts';
import { portableModules } from './scripts/build/portable-plugin.ts';

/** What every build of the source needs. scripts/build/index.ts adds the entry points. */
export default defineConfig({
  plugins: [kaboomAsGuest(), litWithoutGlobals(), portableModules(), asciiOnly()],
  base: './',
  build: { target: 'es2022' },
});
