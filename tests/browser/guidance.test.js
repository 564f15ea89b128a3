import { expect } from 'chai';
import { generate, replay } from '../../dist/lib/dig.js';
import { heard } from './support/ears.js';
import { find, mount, press, textOf, until, walk } from './support/game.js';

const tells = (game, words) => until(() => textOf(game, '[part=message]') === words, words);

describe('the line under the board', () => {
  it('titles a maze after its idea, in the words of the page', async () => {
    const game = await mount('seed="1" level="9"');
    const [, title] = /^title: (.*)/.exec(generate({ seed: '1', level: 9 }).text);
    game.strings = { [`dig.title.${title}`]: 'Lawine' };
    find(game, '[data-command=menu]').click();
    await until(() => textOf(game, '.page .caption') === 'Lawine · Seed 1');
  });

  it('gives the aim on whatever level a visitor starts', async () => {
    await tells(await mount('seed="1" level="10"'), 'Take every diamond, then leave by the exit.');
  });

  it('says why the exit is shut, and when it is open', async () => {
    const game = await mount('', '*.@.X');
    await walk('R');
    await tells(game, 'The exit opens with the last diamond.');
    await walk('LLL');
    await tells(game, 'The exit is open!');
  });

  it('says what blocked a step, until the next', async () => {
    const game = await mount('', 'title: Here\n\n*.@OX');
    await walk('R');
    await tells(game, 'Blocked by boulder. Nothing can be pushed.');
    await walk('L');
    await tells(game, 'Here');
  });

  it('tells a player who tries the walls that he is stuck', async () => {
    const game = await mount('', '@#*X');
    await walk('R');
    await tells(game, 'Blocked by rock. You seem to be stuck. Try again?');
  });

  it('warns a learner one step before a death', async () => {
    const { text, solution } = generate({ seed: '1', level: 2 });
    const walks = Array.from(solution, (_, index) => solution.slice(0, index));
    const game = await mount('seed="1" level="2"');
    game.play(walks.find((moves) => replay(text, `${moves}D`).cause === 'boulder'));
    await tells(game, 'Step aside from a boulder, never down.');
  });

  it('counts down the last moves with an alarm, and Enter then restarts', async () => {
    const game = await mount('', 'moves: 30\n\n@.*X');
    game.play('RL'.repeat(9) + 'R');
    expect(await heard()).not.to.include('few-moves');
    await walk('L');
    await tells(game, 'Only 10 moves left!');
    await until(async () => (await heard()).includes('few-moves'));
    game.play('RL'.repeat(4) + 'R');
    await tells(game, 'This is your last move!');
    await walk('L');
    await until(() => find(game, '[role=alertdialog]'));
    await press('Enter');
    expect(game.state).to.include({ status: 'playing', moves: 0 });
  });
});

it('a win in par has three stars', async () => {
  const game = await mount('seed="1"');
  game.play(generate({ seed: '1' }).solution);
  await game.updateComplete;
  expect(find(game, '.stars').ariaLabel).to.equal('3 of 3 stars');
  expect(game.shadowRoot.querySelectorAll('.card .earned')).to.have.length(3);
});
