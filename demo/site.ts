import type { Link, Page } from './layout.ts';
import { blog } from './pages/blog.ts';
import { builder } from './pages/builder.ts';
import { daily } from './pages/daily.ts';
import { home, otherModes } from './pages/play.ts';
import { tutorial } from './pages/tutorial.ts';

export const PAGES: readonly Page[] = [home, ...otherModes, daily, tutorial, builder, blog];

/** The editor is one of the game's own built files. */
export const LINKS: readonly Link[] = [...PAGES, { file: 'editor.html', label: 'Editor' }];
