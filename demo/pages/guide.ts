import { readFileSync } from 'node:fs';
import type { Page } from '../layout.ts';

export const guide: Page = {
  file: 'guide.html',
  label: 'Guide',
  title: 'Five ideas for getting unstuck',
  theme: 'blog guide',
  script: 'maze-dig-board.js',
  body: readFileSync(new URL('guide.html', import.meta.url), 'utf8'),
};
