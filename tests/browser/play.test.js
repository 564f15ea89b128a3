import { expect } from 'chai';
import { generate, replay } from '../../dist/lib/dig.js';
import { heard } from './support/ears.js';
import { shows } from './support/eyes.js';
import { find, mount, namesOf, press, textOf, until, walk } from './support/game.js';

describe('playing by keys', () => {
  it('shows a maze with all its things', async () => {
    const mazes = Array.from({ length: 30 }, (_, index) => generate({ seed: '42', level: 9 + index }).text);
    const text = mazes.find((maze) =>
      [/O/, /[<>]/, /[/\\]/, /!/].every((thing) => thing.test(maze.split('\n\n')[1])),
    );
    const game = await mount(`seed="42" level="${9 + mazes.indexOf(text)}"`);
    // Two pixels to each of the art's.
    game.style.setProperty('--maze-dig-aspect-ratio', `700 / ${game.state.rows.length * 32 + 20}`);
    expect(game.state.text).to.equal(text);
    for (const name of ['player', 'diamond', 'boulder', 'arrow', 'log', 'bomb', 'exit']) {
      await until(() => shows(game, name), `${name} on the board`);
    }
  });

  it('wins a maze, and arrives in the next with no key press', async () => {
    const game = await mount('seed="42"');
    const { text, solution } = generate({ seed: '42' });
    await walk(solution);
    const { score } = replay(text, solution);
    expect(game.events.find(({ name }) => name === 'level-complete').detail).to.include({
      status: 'won',
      score,
    });
    await until(() => textOf(game, '.card')?.includes(`${solution.length} moves, par ${solution.length}`));

    await game.ready;
    expect(game.state).to.include({ level: 2, status: 'playing', moves: 0, score });
    expect(game.state.text).to.equal(generate({ seed: '42', level: 2 }).text);
    expect(await heard()).to.include.members(['dig', 'diamond', 'exit-open', 'win']);
    expect(namesOf(game)).not.to.include('game-over');
  });

  it('moves by WASD, and a blocked step costs nothing', async () => {
    const game = await mount('', '...\n.@.\n..#\nX*.');
    await press('w', 'a', 's', 'd', 'd', 's');
    expect(game.state).to.deep.include({ moves: 5, rows: ['...', '..@', '..#', 'X*.'] });
    await until(async () => (await heard()).includes('bump'));
  });

  it('keeps the HUD up to date', async () => {
    const game = await mount('move-limit="20"', '@*.*X');
    await walk('RR');
    expect(textOf(game, '.counters')).to.equal('Level 1 Diamonds left 1 Moves left 18 Score 1');
  });

  it('opens the exit with the last diamond', async () => {
    const game = await mount('', '@*..X');
    await until(() => shows(game, 'exit'));
    await walk('R');
    await until(() => shows(game, 'exit-open') && !shows(game, 'diamond'));
  });

  it('thuds when a boulder lands and when an arrow hops one', async () => {
    await mount('', '@.O..X\n......\n###...');
    await walk('R');
    await until(async () => (await heard()).includes('thud'));
    await mount('', '@......X\n........\n.>..O...');
    await walk('D');
    await until(async () => (await heard()).filter((name) => name === 'thunk').length === 2);
  });

  it('explains every thing in the help, and closes it on Escape', async () => {
    const game = await mount('', '@*X');
    await press('?');
    expect(game.shadowRoot.querySelectorAll('.legend canvas')).to.have.length(9);
    await press('ArrowRight', 'Escape', 'ArrowRight');
    expect([find(game, '.page'), game.state.moves]).to.deep.equal([null, 1]);
  });

  it('is silent once muted, and stays muted on the next visit', async () => {
    const game = await mount('', '@::*X');
    await press('m');
    await walk('RR');
    await until(() => shows(game, 'player'));
    expect([game.sound, await heard()]).to.deep.equal(['off', []]);
    expect(find(await mount('', '@X'), '[data-command=sound]').title).to.equal('Sound on');
  });
});

describe('dying', () => {
  const deaths = [
    ['boulder', '.O.\n@:.\nX..', 'RD', 'A boulder fell on you.', 'cry'],
    ['arrow', '.@.X\n>:..', 'DR', 'An arrow hit you.', 'cry'],
    ['bomb', '@!X', 'R', 'You stepped on a bomb.', 'bomb'],
    ['moves', 'moves: 2\n@...X', 'RR', 'You ran out of moves.', 'out-of-moves'],
  ];
  for (const [cause, level, moves, message, sound] of deaths) {
    it(`by ${cause} has its picture, message and sound`, async () => {
      const game = await mount('', level);
      await walk(moves);
      expect(game.events.find(({ name }) => name === 'game-over').detail).to.include({
        status: 'dead',
        cause,
      });
      await until(() => textOf(game, '[role=alertdialog] .title') === message);
      expect(await heard()).to.include(sound);
      for (const [other] of deaths) expect(shows(game, `dead-${other}`), other).to.equal(other === cause);
    });
  }

  it('is followed by a restart on R', async () => {
    const game = await mount('', '@*!X');
    await walk('RR');
    await press('r');
    expect(game.state).to.deep.include({ status: 'playing', score: 0, rows: ['@*!X'], assisted: false });
    await until(() => shows(game, 'diamond'));
  });
});
