import { expect } from 'chai';
import { generate, replay } from '../../dist/lib/dig.js';
import { picture } from './support/eyes.js';
import { find, mount, press, textOf, until, walk } from './support/game.js';

/** Digging the soil drops the boulder into the only way to the diamond. */
const TRAP = '##O##\n@.:.X\n#..##\n##*##';

describe('undo and redo', () => {
  it('go back through death and restart, and forward again', async () => {
    const game = await mount('', '@*!X\n....');
    await walk('RR');
    await press('r');
    const seen = [];
    for (const key of 'zzzyyy') {
      await press(key);
      seen.push(`${game.state.status} ${game.state.moves}`);
    }
    expect(seen).to.deep.equal(['dead 2', 'playing 1', 'playing 0', 'playing 1', 'dead 2', 'playing 0']);
    expect(game.state.assisted).to.equal(true);
  });

  it('have no limit', async () => {
    const game = await mount('', '@.*X');
    game.play('RL'.repeat(1500) + 'RR');
    for (let count = 0; count < 3002; count++) game.undo();
    expect(game.state).to.deep.include({ moves: 0, score: 0, rows: ['@.*X'] });
  });

  it('is what Enter does on the game-over card', async () => {
    const game = await mount('', '@.!X');
    await walk('RR');
    await until(() => find(game, '[role=alertdialog]'));
    await press('Enter', 'ArrowLeft');
    expect(game.state).to.deep.include({ status: 'playing', rows: ['@.!X'] });
  });
});

describe('a hint', () => {
  it('draws the way to the next thing, not the whole answer', async () => {
    const game = await mount('', '@...*...*.X');
    // By the trail's own green, since light and idle animation change the rest of the picture at any time.
    const squaresWithTrail = () => {
      const { data, width, height } = picture(game);
      const middle = data.slice(Math.floor(height / 2) * width * 4);
      const isGreen = (x) =>
        [0x3f, 0x9e, 0x4d].every((value, at) => Math.abs(middle[x * 4 + at] - value) <= 8);
      const green = Array.from({ length: width }, (_, x) => x).filter(isGreen);
      return [...new Set(green.map((x) => Math.floor((x / width) * 11)))];
    };
    expect(squaresWithTrail()).to.deep.equal([]);
    expect(await game.hint()).to.deep.equal({ verdict: 'solvable', moves: 'RRRR' });
    await until(() => squaresWithTrail().includes(3));
    expect([squaresWithTrail().filter((square) => square > 4), game.state.assisted]).to.deep.equal([
      [],
      true,
    ]);
  });

  it('leads through a hard maze from wherever the player stands', async () => {
    const game = await mount('seed="hints" difficulty="hard"');
    const { text, solution } = generate({ seed: 'hints', difficulty: 'hard' });
    const astray =
      [...'UDLR'].find((move) => move !== solution[0] && replay(text, move).moves === 1) ?? solution[0];
    game.play(astray);
    while (game.state.status === 'playing') {
      const { moves } = await game.hint();
      if (moves) game.play(moves);
      else game.undo();
    }
    expect(game.state.status).to.equal('won');
  });

  it('says when the position is lost, and goes back to one that is not', async () => {
    const game = await mount('', TRAP);
    game.play('RRR');
    await press('h');
    await until(() => textOf(game, '.card .title') === 'No way to win from here');
    await press('Enter');
    await until(() => textOf(game, '[part=message]') === 'This boulder matters. Where will it stop?');
    expect(game.state.moves).to.be.below(3);
  });

  it('is dropped when the player moves before it comes', async () => {
    const game = await mount('', TRAP);
    const hint = game.hint();
    game.play('R');
    expect(await hint).to.deep.equal({ verdict: 'unknown' });
    await game.updateComplete;
    expect(textOf(game, '[part=message]')).not.to.equal('Follow the trail.');
  });
});

describe('"Show me"', () => {
  const showMe = async (game) => {
    find(game, '[data-command=menu]').click();
    await game.updateComplete;
    find(game, '[data-command=show-me]').click();
  };

  it('plays a solution, and marks the run and its score as assisted', async () => {
    const game = await mount('', '@:*.\n.#.X');
    await showMe(game);
    await until(() => find(game, '[role=alertdialog]'));
    expect(game.state).to.include({ status: 'won', assisted: true });
    find(game, '[data-command=scores]').click();
    await until(() => find(game, 'tr.own [aria-label=assisted]'));
  });

  it('does not start if the game is paused while it thinks', async () => {
    const game = await mount('', '@....X');
    find(game, '[data-command=menu]').click();
    await game.updateComplete;
    find(game, '[data-command=show-me]').click();
    game.paused = true;
    expect(game.state.moves).to.equal(0);
    await new Promise((resolve) => setTimeout(resolve, 500));
    expect(game.state.moves).to.equal(0);
  });

  it('stops when the player takes over', async () => {
    const game = await mount('', '@' + '.'.repeat(30) + 'X\n.');
    await showMe(game);
    await until(() => game.state.moves >= 2);
    await press('ArrowUp');
    const { moves } = game.state;
    await new Promise((resolve) => setTimeout(resolve, 700));
    expect(game.state.moves).to.equal(moves);
  });
});

describe('assist="off"', () => {
  it('removes undo and hints, and makes death final', async () => {
    const game = await mount('assist="off"', '@*X\n---\n@.!X');
    game.play('RR');
    await game.ready;
    await walk('RR');
    await press('z', 'h');
    game.undo();
    expect(await game.hint()).to.deep.equal({ verdict: 'unknown' });
    await until(() => find(game, '[role=alertdialog]'));
    expect(game.state).to.include({ status: 'dead', level: 2, score: 1, assisted: false });
    expect(find(game, '[data-command=undo], [data-command=hint]')).to.equal(null);

    game.restart();
    expect(game.state).to.include({ status: 'playing', level: 1, score: 0 });
  });
});
