import { encodeRecording } from '../../src/replay/code.ts';
import type { Recording } from '../../src/replay/recording.ts';
import { Lab } from './lab.ts';
import { percentile } from './report.ts';

export interface FrameCost {
  /** The main thread's processor time over all its work, for each frame drawn. */
  readonly busyMs: number;
  /** The median time inside a frame's callback by the clock, which includes waiting for WebGL. */
  readonly callbackMs: number;
}

/** Plays some seconds of a real-time recording in Chromium, from a tick counted over all its levels. */
export async function frameCost(recording: Recording, fromTick: number, seconds: number): Promise<FrameCost> {
  const lab = await Lab.open();
  const game = `<maze-dig-game replay="${encodeRecording(recording)}"></maze-dig-game>`;
  try {
    return await lab.measure(game, async ({ page, devtools, busyMsDuring }) => {
      await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
      const play = async () => {
        await page.locator('.scrub').fill(String(fromTick));
        await page.locator('[data-command=action]').click();
        await page.evaluate(() => (probe.frames.length = 0));
        const busyMs = await busyMsDuring(seconds * 1000);
        const costs = await page.evaluate(() => probe.frames.map(({ costMs }) => costMs));
        return { busyMs: busyMs / costs.length, callbackMs: percentile(costs, 50) };
      };
      // The first pass warms the compiler up, as play up to this point would have.
      await play();
      return play();
    });
  } finally {
    await lab.close();
  }
}
