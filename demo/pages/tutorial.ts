import { arcade, sprite, type Page } from '../layout.ts';

/** A picture, a name and a tip for each level of levels/dig-tutorial.txt. */
const LESSONS = [
  ['player', 'Digging', 'Walk with the arrow keys, or swipe or tap. Soil gives way; rock does not.'],
  ['diamond', 'Diamonds', 'The exit stays shut until you have every diamond.'],
  ['boulder', 'Boulders', 'A boulder hangs until you step near it. Dig out what holds it up.'],
  [
    'dead-boulder',
    'Stepping aside',
    'You can stand under a boulder. Leave sideways, or it follows you down.',
  ],
  ['arrow', 'Arrows', 'An arrow is a boulder on its side. Dig at its tip, then get out of its lane.'],
  ['arrow', 'Hopping', 'An arrow hops over a boulder, if there is room above them both.'],
  ['log', 'Logs', 'A boulder rolls off the low end of a log, once you clear it a way.'],
  ['bomb', 'Bombs', 'Never step on a bomb. Boulders and arrows sweep them away.'],
  ['dead-arrow', 'Chains', 'An arrow wakes the boulders it passes. Where will they land?'],
  ['exit-open', 'Move limit', 'Moves run out. Plan the whole trip before you set off.'],
] as const;

const buttons = LESSONS.map(
  ([picture, name, tip], index) =>
    `<li><button type="button" value="${index + 1}" data-tip="${tip}">${sprite(picture)}${index + 1}. ${name}</button></li>`,
);

export const tutorial: Page = {
  file: 'tutorial.html',
  label: 'Learn',
  title: 'Learn to dig',
  body: arcade(
    'src="levels/dig-tutorial.txt"',
    `<h1>Learn to dig</h1><ol class="lessons">${buttons.join('')}</ol>
    <a class="button" href="index.html">Play a real maze</a>`,
    `<p class="tip" aria-live="polite">${LESSONS[0][2]}</p>`,
  ),
};

/** Each of its levels has its lesson as its title. */
export const slideTutorial: Page = {
  file: 'slide-tutorial.html',
  label: 'Learn to slide',
  title: 'Learn to slide',
  body: arcade(
    'mode="slide" src="levels/slide-tutorial.toml"',
    `<h1>Learn to slide</h1>
    <p>Twelve small lakes, with one new idea each. The line under the board says what it is.</p>
    <a class="button" href="slide.html">Play a real lake</a>`,
  ),
};
