import { arcade, sprite, type Page } from '../layout.ts';

export const daily: Page = {
  file: 'daily.html',
  label: 'Today',
  title: "Today's maze",
  body: arcade(
    'seed="daily"',
    `<h1>Today's maze</h1>
    <p class="parade">${['cheer', 'diamond', 'diamond', 'diamond', 'exit-open'].map(sprite).join('')}</p>
    <p>One maze a day, the same for everyone: easy on Monday, hard at the weekend.</p>
    <p>Post your result, keep a streak, and come back after midnight.</p>
    <p>Your own page can have it too, with <code>seed="daily"</code>.</p>
    <a class="button" href="builder.html?seed=daily">Get the snippet</a>`,
  ),
};
