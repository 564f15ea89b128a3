import type { Navigation, Page } from './layout.ts';
import { blog } from './pages/blog.ts';
import { builder } from './pages/builder.ts';
import { campaign } from './pages/campaign.ts';
import { daily } from './pages/daily.ts';
import { guide } from './pages/guide.ts';
import { news } from './pages/news.ts';
import { games } from './pages/play.ts';
import { slideTutorial, tutorial } from './pages/tutorial.ts';

const more = [tutorial, builder, campaign, news, guide, blog];

/** Today's maze follows dig. */
const playable = games.toSpliced(1, 0, daily);

export const PAGES: readonly Page[] = [...playable, ...more, slideTutorial];

/** The editor is one of the game's own built files. */
export const NAVIGATION: Navigation = {
  games: playable,
  more: [...more, { file: 'editor.html', label: 'Editor' }],
};
