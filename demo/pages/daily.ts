import { arcade, sprite, type Page } from '../layout.ts';

export const daily: Page = {
  file: 'daily.html',
  label: 'Today',
  title: "Today's maze",
  body: arcade(
    'seed="daily"',
    `<h1>Today's maze</h1>
    <p class="parade">${['cheer', 'diamond', 'diamond', 'diamond', 'exit-open'].map(sprite).join('')}</p>
    <p>Everyone digs the same mazes today. See how deep you get, then challenge a friend.</p>
    <p>New ones arrive at midnight UTC.</p>
    <p>Your own page can have them too, with <code>seed="daily"</code>.</p>
    <a class="button" href="builder.html?seed=daily">Get the snippet</a>`,
  ),
};
