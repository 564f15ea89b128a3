import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const isSlowest = ({ moduleId }: TestSpecification) => Number(/(package|dig-generator)\.test/.test(moduleId));

/** Vitest starts with the largest files, but these short ones take longest and would finish alone. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).sort((first, second) => isSlowest(second) - isSlowest(first));
  }
}

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    sequence: { sequencer: SlowestFirst },
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/unit/**/*.test.ts'], isolate: false } },
      {
        extends: true,
        test: {
          name: 'pages',
          include: ['tests/pages/**/*.test.ts'],
          globalSetup: 'tests/pages/support/find-browser.ts',
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
});
