import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { generate, solve } from '../../src/games/dig/api.ts';
import * as slide from '../../src/games/slide/api.ts';
import { verify } from '../../src/replay/verify.ts';
import { click, lookAt, press, reload, run, shows, state, visit } from './webkit.ts';

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, 'utf8'));
const colours = () =>
  run(() => {
    const canvas = part('.board canvas');
    return new Set(
      new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer),
    ).size;
  });

async function expectResumes() {
  const { phase, ...before } = await state();
  await reload();
  expect(await state()).toMatchObject({ ...before, ...(phase && { phase: 'paused' }) });
  await expect.poll(colours).toBeGreaterThan(20);
}

async function lookAtPages(mode, pages) {
  for (const page of pages) {
    await click('menu');
    if (page === 'help') await lookAt('.page', `${mode}-menu`);
    await click(page);
    await shows('.page:has(.legend, .worlds, .levels, input, .figures)');
    await lookAt('.page', `${mode}-${page}`);
    await click('close');
  }
}

describe('by real keys', () => {
  it('dig is won, and resumes', async () => {
    await visit('seed="42"');
    await press(generate({ seed: 42 }).solution);
    await lookAt('.card', 'dig-won');
    await run(() => game.ready);
    await press(`${generate({ seed: 42, level: 2 }).solution.slice(0, 3)}z`);
    expect(await state()).toMatchObject({ level: 2, moves: 2, progress: expect.arrayContaining([3]) });
    await expectResumes();
    await lookAtPages('dig', ['help', 'levels', 'scores', 'share']);
  });

  it('slide is played, and resumes', async () => {
    const { solution } = slide.generate({ seed: 42 });
    await visit('mode="slide" seed="42"');
    for (const move of solution.slice(0, -1)) await press(move.toUpperCase(), { shift: move < 'a' });
    await expectResumes();
    await press(solution.at(-1).toUpperCase(), { shift: solution.at(-1) < 'a' });
    expect((await state()).status).toBe('won');
    await run(() => game.ready);
    await lookAtPages('slide', ['help', 'levels']);
  });

  it('classic is played, and resumes', async () => {
    await visit('mode="classic"');
    await press('RR ');
    expect((await state()).moves).toBe(3);
    await expectResumes();
    await lookAtPages('classic', ['help', 'levels']);
  });

  it.each(['dodge', 'quest'])('%s is played, and resumes', async (mode) => {
    await visit(`mode="${mode}" seed="42"`);
    await lookAt('.card', `${mode}-title`);
    await click('start');
    const { player } = await state();
    await expect
      .poll(async () => (await press('D', { holdMs: 200 }), (await state()).player))
      .not.toEqual(player);
    await press('p');
    await lookAt('.card', `${mode}-paused`);
    await expectResumes();
    await lookAtPages(mode, ['help']);
  });
});

it('the pinned seeds give the same mazes', async () => {
  for (const { options, text } of fixture('pinned-seeds-3')) {
    await visit('storage="off" move-limit="2"');
    await run((properties) => Object.assign(game, { moveLimit: null }, properties).ready, options);
    expect((await state()).text).toBe(text);
  }
});

it('the kept replays end where they do in Node', async () => {
  for (const { code } of [...fixture('replay-codes'), fixture('quest-replay-1')]) {
    await visit(`replay="${code}"`);
    await run(() => {
      part('.scrub').value = part('.scrub').max;
      part('.scrub').dispatchEvent(new Event('input'));
    });
    const { mode, status, score, level, rows, player } = await verify(code, { expect: 'any' });
    expect(await state()).toMatchObject({
      status,
      score,
      level,
      ...(rows && { rows }),
      ...(player && { player }),
    });
    await lookAt('.card', `${mode}-replay`);
  }
});

describe('the cards', () => {
  it('of a death, a lost maze, a question, a pause and a bad level', async () => {
    await visit('', '@!*X\n..#.');
    await press('R');
    await lookAt('.card[role]', 'dead');
    await click('undo');
    await press('Dh');
    await lookAt('.card[role]', 'lost');
    await click('close');
    await click('menu');
    await click('give-up');
    await lookAt('.card.centred', 'question');
    await run(() => (game.paused = true));
    await lookAt('.card.centred', 'paused');
    await visit('', '@%X');
    await lookAt('.card', 'error');
  });

  it('of an arrival and the ending', async () => {
    await visit('seed="42" level="9" theme="light" lang="fr"');
    await lookAt('.card:has(canvas)', 'arrival');
    await run(() => game.openLevel(40) ?? game.ready);
    await run((moves) => game.play(moves), generate({ seed: 42, level: 40 }).solution);
    await lookAt('.page:has(.ending canvas)', 'ending');
  });

  it('of a daily', async () => {
    await visit('seed="daily" difficulty="easy"');
    await run((moves) => game.play(moves), solve((await state()).text).moves);
    await lookAt('.card[role]', 'daily');
    expect((await state()).daily.streak).toBe(1);
    await click('days');
    await lookAt('.page:has(.figures)', 'calendar');
    await click('records');
    await lookAt('.page:has(.news)', 'records');
  });
});
