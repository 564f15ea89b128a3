import { readFileSync } from 'node:fs';
import type { Page } from '../layout.ts';

export const blog: Page = {
  file: 'blog.html',
  label: 'Blog',
  title: 'A sample blog post',
  theme: 'blog',
  body: readFileSync(new URL('blog.html', import.meta.url), 'utf8'),
};
