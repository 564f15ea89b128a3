import { expect } from 'chai';
import { generate, replay } from '../../dist/lib/dig.js';
import { find, mount, namesOf, press, textOf, until, walk } from './support/game.js';

describe('attributes', () => {
  it('choose the maze, ignoring space and case', async () => {
    const game = await mount('seed=" Ab " difficulty=" EASY " level=" 3" move-limit="60 " sound="No"');
    const { text } = generate({ seed: 'Ab', difficulty: 'easy', level: 3, moveLimit: 60 });
    expect(game.state).to.include({ mode: 'dig', seed: 'Ab', level: 3, moveLimit: 60, text });
    expect([game.seed, game.difficulty, game.level, game.moveLimit, game.sound]).to.deep.equal([
      'Ab',
      'easy',
      3,
      60,
      'off',
    ]);
    expect(namesOf(game)).to.deep.equal(['ready']);
  });

  it('take effect when changed, as properties too', async () => {
    const game = await mount('seed="1"');
    game.seed = 2;
    game.setAttribute('move-limit', 'NONE');
    expect(game.state.status).to.equal('loading');
    await game.ready;
    expect(game.state).to.include({ moveLimit: null, text: generate({ seed: 2, moveLimit: 'none' }).text });
    expect(game.getAttribute('seed')).to.equal('2');
  });

  it('leave the game alone unless they name another', async () => {
    const game = await mount('', '@..*X');
    game.play('R');
    Object.assign(game, { sound: false, assist: 'off', hide: 'scores', storage: 'off', level: 1 });
    await game.ready;
    expect(game.state.moves).to.equal(1);
  });

  for (const [name, value] of [
    ['move-limit', '1'],
    ['move-limit', '2.5'],
    ['level', '0'],
    ['sound', 'loud'],
    ['difficulty', 'brutal'],
    ['mode', 'chess'],
    ['hide', 'everything'],
    ['seed', 'x'.repeat(257)],
  ]) {
    it(`${name}="${value.slice(0, 12)}" gives the default, one warning and one error`, async () => {
      const { warn } = console;
      const warnings = [];
      console.warn = (message) => warnings.push(message);
      const game = await mount(`${name}="${value}"`);
      game.paused = true;
      await game.ready;
      console.warn = warn;
      const errors = game.events.filter((event) => event.name === 'error').map(({ detail }) => detail);
      expect(errors).to.have.length(1);
      expect(errors[0].code).to.equal('bad-attribute');
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.include(`${name}="${value.slice(0, 12)}`);
      expect(game.state.text).to.equal(generate({ seed: game.state.seed }).text);
    });
  }

  it('show a random seed, and resolve the daily one', async () => {
    const game = await mount();
    const { seed } = game.state;
    find(game, '[data-command=menu]').click();
    await until(() => textOf(game, '.page .caption') === `First steps · Seed ${seed}`);
    game.newGame();
    await game.ready;
    expect(game.state.seed).not.to.equal(seed);
    expect((await mount('seed="daily" time-zone="UTC"')).state.seed).to.equal(
      new Date().toISOString().slice(0, 10),
    );
  });

  it('make even a limit of two moves winnable', async () => {
    const game = await mount('seed="tight" move-limit="2"');
    game.play(generate({ seed: 'tight', moveLimit: 2 }).solution);
    expect(game.state).to.include({ status: 'won', moveLimit: 2 });
  });

  it('paused stops play until it is lifted', async () => {
    const game = await mount('', '@...*X');
    await walk('R');
    game.paused = true;
    game.play('R');
    await walk('R');
    expect([game.state.moves, textOf(game, '.card .title')]).to.deep.equal([1, 'Paused']);
    await press('Enter', 'ArrowRight');
    expect([game.state.moves, game.paused]).to.deep.equal([2, false]);
    expect(namesOf(game)).to.deep.equal(['ready', 'start', 'move', 'stop', 'start', 'move']);
  });

  it('hide removes what it names', async () => {
    const game = await mount('', '@*X');
    const offered = async () => {
      await game.ready;
      await game.updateComplete;
      return [...game.shadowRoot.querySelectorAll('.menu button')].map((button) => button.dataset.command);
    };
    find(game, '[data-command=menu]').click();
    expect(await offered()).to.include.members(['scores', 'share', 'fullscreen']);
    game.hide = 'Scores  fullscreen share';
    expect(await offered()).to.deep.equal(['show-me', 'give-up', 'music', 'help']);
  });
});

describe('members and events', () => {
  it('state is plain, up to date at once, and holds all that replay returns', async () => {
    const game = await mount('seed="42"');
    const moves = generate({ seed: 42 }).solution.slice(0, 9);
    game.play(moves);
    const { state } = game;
    expect(state).to.deep.include(replay(state.text, moves));
    expect(JSON.parse(JSON.stringify(state))).to.deep.equal(state);
    state.rows.length = 0;
    expect(game.state.rows).not.to.be.empty;
  });

  it('play refuses a stranger before it makes any move', async () => {
    const game = await mount('', '@..X');
    expect(() => game.play('RRx')).to.throw('"x" at position 3');
    expect(game.state.moves).to.equal(0);
  });

  it('events come in order, bubble, and carry the snapshot', async () => {
    const game = await mount('', '@*X\n---\n@*!X');
    let heardAbove;
    document.addEventListener('maze-dig-score', (event) => (heardAbove = event), { once: true });
    game.play('RR');
    await game.ready;
    game.play('RR');
    expect(namesOf(game).join(' ')).to.equal(
      'ready start move score move level-complete stop ready start move score move game-over stop',
    );
    expect(heardAbove.composed).to.equal(true);
    expect(heardAbove.detail).to.deep.include({ score: 1, level: 1, rows: ['.@X'] });
    expect(game.state).to.include({ score: 2, level: 2 });
  });

  it('a listener may start a new game or remove the element in mid-play', async () => {
    const game = await mount('', '@*..*X');
    game.addEventListener('maze-dig-score', () => game.newGame(), { once: true });
    game.play('RRR');
    expect(game.state).to.include({ moves: 0, score: 0 });
    await game.ready;
    game.addEventListener('maze-dig-move', () => game.remove(), { once: true });
    game.play('RRR');
    expect(game.state.moves).to.equal(1);
  });

  it('events keep their order and their snapshots when a listener acts, and a pause stops play at once', async () => {
    const game = await mount('', '@....X');
    const above = new AbortController();
    const heard = [];
    for (const name of ['start', 'stop'])
      document.addEventListener(`maze-dig-${name}`, () => heard.push(name), above);
    game.addEventListener('maze-dig-start', () => {
      game.paused = true;
      expect(game.state.moves).to.equal(1);
    });
    game.play('RRRR');
    game.undo();
    above.abort();
    expect([heard, game.state.moves]).to.deep.equal([['start', 'stop'], 1]);
  });

  it('a new game reports the run that it ends, and the score going back', async () => {
    const game = await mount('', '@*.X');
    game.play('R');
    game.events.length = 0;
    game.newGame();
    await game.ready;
    expect(game.events.map(({ name, detail }) => `${name} ${detail.score}`)).to.deep.equal([
      'stop 1',
      'ready 0',
      'score 0',
    ]);
  });

  it('ready does not hang when the element is removed', async () => {
    const game = await mount('', '@X\n---\n@X');
    game.play('R');
    const { ready } = game;
    game.remove();
    expect(await Promise.race([ready, new Promise((resolve) => setTimeout(resolve, 1000, 'hung'))])).to.equal(
      undefined,
    );
  });

  it('the game survives being moved in the page, even with storage off', async () => {
    const game = await mount('storage="off"');
    game.play(generate({ seed: game.state.seed }).solution.slice(0, 4));
    const before = game.state;
    document.body.prepend(game);
    await game.ready;
    expect(game.state).to.deep.equal(before);
    expect(localStorage.length + sessionStorage.length).to.equal(0);
  });

  it('strings replaces every text', async () => {
    const game = await mount('seed="42"');
    game.strings = Object.fromEntries(Object.keys(game.strings).map((key) => [key, '§']));
    const readable = () => {
      const labels = [...game.shadowRoot.querySelectorAll('[aria-label], [placeholder]')];
      const all =
        game.shadowRoot.textContent + labels.map((node) => node.ariaLabel ?? node.placeholder).join('');
      return all.match(/[a-z]{2,}/gi) ?? [];
    };
    await press('l', 'h', 'ArrowUp');
    for (const page of ['help', 'menu', 'scores']) {
      find(game, `[data-command=${page}]`).click();
      await game.updateComplete;
      expect(readable(), page).to.deep.equal([]);
    }
  });

  it('custom properties and parts restyle it', async () => {
    const game = await mount('class="themed"', '@X');
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(
      '.themed { --maze-dig-background: rgb(1, 2, 3) } .themed::part(hud) { color: rgb(4, 5, 6) }',
    );
    document.adoptedStyleSheets = [sheet];
    expect(getComputedStyle(find(game, '.frame')).backgroundColor).to.equal('rgb(1, 2, 3)');
    expect(getComputedStyle(find(game, '.value')).color).to.equal('rgb(4, 5, 6)');
  });
});

describe('level packs', () => {
  const PACK = 'title: One\nauthor: Us\n@*X\n---\ntitle: Two\n@**X';

  it('of one level end without talk of every level', async () => {
    const game = await mount('', '@*X');
    game.play('RR');
    await until(() => textOf(game, '[role=alertdialog] .title') === 'Maze cleared!');
  });

  it('are played in order to their end', async () => {
    const game = await mount('', PACK);
    await until(() => textOf(game, '[part=message]') === 'One, by Us');
    game.play('RR');
    await game.ready;
    await until(() => textOf(game, '[part=message]') === 'Two');
    game.play('RRR');
    await until(() => textOf(game, '[role=alertdialog] .title') === 'You finished every level!');
    expect(game.events.findLast(({ name }) => name === 'game-over').detail).to.include({
      status: 'won',
      score: 3,
    });
  });

  it('wait for a pause to end, and for the player to confirm giving up', async () => {
    const game = await mount('', PACK);
    game.play('RR');
    game.paused = true;
    await new Promise((resolve) => setTimeout(resolve, 1700));
    expect(game.state.level).to.equal(1);
    game.paused = false;
    await game.ready;
    for (const [keys, level] of [
      [['Enter'], 2],
      [['ArrowRight', 'Enter'], 1],
    ]) {
      find(game, '[data-command=menu]').click();
      await game.updateComplete;
      find(game, '[data-command=give-up]').click();
      await until(() => textOf(game, '.card .title') === 'Give up this run?');
      await press(...keys);
      expect(game.state.level).to.equal(level);
    }
  });

  it('start on the level asked for, or on the first if there is none such', async () => {
    expect((await mount('level="2"', PACK)).state.rows).to.deep.equal(['@**X']);
    const game = await mount('level="3"', PACK);
    expect([game.state.level, namesOf(game)]).to.deep.equal([1, ['error', 'ready']]);
  });

  it('follow a change of the inline text', async () => {
    const game = await mount('', '@*X');
    game.firstElementChild.textContent = '@?X';
    await until(() => textOf(game, '.card')?.includes('line 1, column 2: "?" is no tile'));
    expect(game.state.status).to.equal('error');
    game.firstElementChild.textContent = '@:X';
    await until(() => game.state.rows?.[0] === '@:X');
  });
});
