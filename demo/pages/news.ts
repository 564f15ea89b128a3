import { readFileSync } from 'node:fs';
import { digRules } from '../../src/games/dig/rules/rules.ts';
import type { Page } from '../layout.ts';

const picks = readFileSync(new URL('news-picks.txt', import.meta.url), 'utf8');

const links = digRules.readPack(picks).map(({ date, title }) => {
  const day = new Date(date!).toLocaleDateString('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' });
  return `<li hidden><a href="#maze-dig-beat=0.${date!}">${title!}</a> <time datetime="${date!}">${day}</time></li>`;
});

export const news: Page = {
  file: 'news.html',
  label: 'News',
  title: "A sample news site's daily",
  theme: 'news',
  body: `<div class="paper">
    <header>
      <p class="nameplate">The Morning Seam</p>
      <p class="dateline"><span>Puzzles</span><time></time><span>A sample paper</span></p>
    </header>
    <div>
      <div class="headline">
        <h1>The daily dig</h1>
        <label>Playing as <select></select></label>
      </div>
      <maze-dig-game seed="daily" first-day="2026-11-23" player="news-1" theme="light" hide="scores">
        <script type="text/plain">\n${picks}</script>
        <section slot="result" aria-label="How you compare">
          <h2 aria-live="polite"></h2>
          <p class="source">This sample has no server, so it ranks only those who played in this browser.</p>
          <table>
            <thead><tr><th>Rank</th><th>Top ten</th><th>Moves</th></tr></thead>
            <tbody></tbody>
          </table>
          <form>
            <input name="reader" aria-label="Your name" placeholder="Your name" maxlength="24" autocomplete="off" />
            <button type="button">Next player</button>
          </form>
        </section>
      </maze-dig-game>
    </div>
    <aside>
      <section>
        <h2>From the puzzle desk</h2>
        <p>Take every diamond, then reach the door. A new maze comes at midnight, and these Saturdays have the desk's own.</p>
        <ul class="picks">
          <li><a href="#maze-dig-beat=0.daily">Today's maze</a></li>
          ${links.reverse().join('')}
        </ul>
      </section>
      <section>
        <h2>How you compare</h2>
        <p>Your first win of a day counts, and fewer moves are better.</p>
        <p>This sample is static files, and invents no readers. Win, press <b>Next player</b> and pass it on, and the table fills up.</p>
        <p>On your site, a server of under a hundred lines replays each win and ranks all your readers. It is in the package, as <code>docs/news.md</code>.</p>
      </section>
    </aside>
  </div>`,
};
