// The rules that one maze needs, for a newcomer who has skipped the lessons.
import { html } from 'lit';
import type { Demo, TurnGame } from '../../stage/game.ts';
import type { TickGame } from '../../stage/tick-game.ts';
import type { Wording } from '../driver.ts';
import { actionsIn, type Page } from '../panel.ts';
import type { NumberedLevel } from '../run/levels.ts';
import { button } from '../ui/controls.ts';
import { demos } from './demos.ts';

/** More would be the whole help again. */
const MOST_RULES = 2;

export interface RulesHost extends Wording {
  readonly game: TurnGame | TickGame;
}

/** The least obvious of the rules that a level's solution uses. */
export function rulesFor(game: TurnGame, level: Pick<NumberedLevel, 'text' | 'solution'>): Demo[] {
  const { rules, demos = [] } = game;
  let state = rules.start(level.text);
  const turns = rules.parseActions(level.solution ?? '').map((action) => {
    const step = rules.step(state, action);
    state = step.state;
    return step.events;
  });
  return demos.filter((demo) => turns.some((events) => demo.isUsedBy(events))).slice(-MOST_RULES);
}

export function rulesPage(level: NumberedLevel, host: RulesHost): Page | undefined {
  const { game, text } = host;
  if (game.pace !== 'turn') return undefined;
  const act = actionsIn(text);
  const content = html`<p>${text(`${game.mode}.goal`)}</p>
    <div class="rules">${demos(game, host, rulesFor(game, level))}</div>
    <div class="menu onward">
      ${[act('close', 'play', 'daily.rulesDone'), act('help', 'help', 'help.title')].map(button)}
    </div>`;
  return { title: text('daily.rulesTitle'), content };
}
