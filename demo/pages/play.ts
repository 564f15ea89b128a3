import { arcade, sprite, type Page } from '../layout.ts';
import { MODES, type ModeEntry } from '../modes.ts';

const CAST = [
  ['diamond', 'Take them all.'],
  ['exit-open', 'Then leave by this.'],
  ['boulder', 'Falls when disturbed.'],
  ['arrow', 'Flies when disturbed.'],
  ['log', 'Turns both aside.'],
  ['bomb', 'Let them hit it first.'],
] as const;

const DOORS = [
  ['daily.html', 'diamond', "Today's maze", 'The same for everyone, and new each day.'],
  ['editor.html', 'log', 'Make a level', 'Paint a maze, and learn as you draw whether it can be won.'],
  ['blog.html', 'bomb', 'See it in a blog', 'Three small puzzles, written straight into a post.'],
] as const;

function introduce({ headline, blurb }: ModeEntry): string {
  return `<h1>${headline}</h1><p>${blurb}</p>`;
}

const [main, ...others] = MODES;

const panel = `${introduce(main)}
  <ul class="cast">${CAST.map(([name, text]) => `<li>${sprite(name)}${text}</li>`).join('')}</ul>
  <a class="button" href="tutorial.html">Learn in ten levels</a>`;

const doors = DOORS.map(
  ([file, picture, title, text]) =>
    `<li class="panel">${sprite(picture)}<h2><a href="${file}">${title}</a></h2><p>${text}</p></li>`,
);

export const home: Page = {
  file: 'index.html',
  label: 'Play',
  title: 'Play',
  body: `${arcade('', panel)}
    <section class="panel pitch">
      <h2>Two lines put it on your page</h2>
      <pre><code>&lt;script src="maze-dig-game.js"&gt;&lt;/script&gt;
&lt;maze-dig-game&gt;&lt;/maze-dig-game&gt;</code></pre>
      <a class="button" href="builder.html">Build your snippet</a>
    </section>
    <ul class="doors">${doors.join('')}</ul>`,
};

export const otherModes = others.map((entry): Page => ({
  file: `${entry.mode}.html`,
  label: entry.name,
  title: entry.name,
  body: arcade(`mode="${entry.mode}"`, introduce(entry)),
}));
