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
    `<h1>Learn to dig</h1><ol class="lessons">${buttons.join('')}</ol>`,
    `<p class="tip" aria-live="polite">${LESSONS[0][2]}</p>`,
  ),
};
