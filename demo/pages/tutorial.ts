import { arcade, sprite, type Page } from '../layout.ts';

/** A picture and a name for each level of levels/dig-tutorial.txt. */
const LESSONS = [
  ['player', 'Digging'],
  ['diamond', 'Diamonds'],
  ['boulder', 'Boulders'],
  ['dead-boulder', 'Stepping aside'],
  ['arrow', 'Arrows'],
  ['arrow', 'Hopping'],
  ['log', 'Logs'],
  ['bomb', 'Bombs'],
  ['dead-arrow', 'Chains'],
  ['exit-open', 'Move limit'],
] as const;

const buttons = LESSONS.map(
  ([picture, name], index) =>
    `<li><button type="button" value="${index + 1}">${sprite(picture)}${index + 1}. ${name}</button></li>`,
);

export const tutorial: Page = {
  file: 'tutorial.html',
  label: 'Learn',
  title: 'Learn to dig',
  body: arcade(
    'src="levels/dig-tutorial.txt"',
    `<h1>Learn to dig</h1><ol class="lessons">${buttons.join('')}</ol>
    <a class="button" href="index.html">Play a real maze</a>`,
    '<p class="last-word" aria-live="polite"></p>',
  ),
};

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
