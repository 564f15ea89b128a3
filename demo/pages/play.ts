import { arcade, sprite, type Page } from '../layout.ts';
import { MODES, type ModeEntry } from '../modes.ts';

const DOORS = [
  ['daily.html', 'diamond', "Today's maze", 'The same for everyone, and new each day.'],
  ['editor.html', 'log', 'Make a level', 'Paint a maze, and learn as you draw whether it can be won.'],
  ['blog.html', 'bomb', 'See it in a blog', 'Three small puzzles, written straight into a post.'],
] as const;

function introduce({ mode, headline, blurb, cast, onward: [file, label] }: ModeEntry): string {
  const members = Object.entries(cast).map(([name, text]) => `<li>${sprite(`${mode}/${name}`)}${text}</li>`);
  return `<h1>${headline}</h1><p>${blurb}</p>
    <ul class="cast">${members.join('')}</ul>
    <a class="button" href="${file}">${label}</a>`;
}

const [main, ...others] = MODES;

const doors = DOORS.map(
  ([file, picture, title, text]) =>
    `<li class="panel">${sprite(picture)}<h2><a href="${file}">${title}</a></h2><p>${text}</p></li>`,
);

const home: Page = {
  file: 'index.html',
  label: main.name,
  title: 'Play',
  body: `${arcade('', introduce(main))}
    <section class="panel pitch">
      <h2>Two lines put it on your page</h2>
      <pre><code>&lt;script src="maze-dig-game.js" defer&gt;&lt;/script&gt;
&lt;maze-dig-game&gt;&lt;/maze-dig-game&gt;</code></pre>
      <a class="button" href="builder.html">Build your snippet</a>
    </section>
    <ul class="doors">${doors.join('')}</ul>`,
};

const otherModes = others.map((entry): Page => ({
  file: `${entry.mode}.html`,
  label: entry.name,
  title: entry.name,
  body: arcade(`mode="${entry.mode}"`, introduce(entry)),
}));

export const games: readonly Page[] = [home, ...otherModes];
