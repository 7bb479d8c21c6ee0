import { defineConfig } from 'vitest/config';

/** The slow ones: they start the built bot, use every platform's real client, or play for a year. */
const END_TO_END = [
  'test/app/long-schedule.test.ts',
  'test/cli/*.test.ts',
  'test/*/{process,scenarios}.test.ts',
  'test/solver/command.test.ts',
];

export default defineConfig({
  test: {
    // Generous, because no test is about speed: `npm run bench` measures that.
    testTimeout: 120_000,
    hookTimeout: 60_000,
    setupFiles: ['test/support/setup.ts'],
    expect: { poll: { timeout: 20_000 } },
    // Loading the libraries afresh for each file would take longer than the tests do.
    isolate: false,
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: { name: 'main', include: ['test/**/*.test.ts'], exclude: END_TO_END },
      },
      { extends: true, test: { name: 'end-to-end', include: END_TO_END } },
    ],
  },
});
