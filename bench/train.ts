import { writeFileSync } from 'node:fs';
import { encodeWeights, weightsFile } from '../src/coach/weights.ts';
import { RULES_NAMES } from '../src/engine/rules.ts';
import { startThreads } from './support/threads.ts';
import { type Course, train } from './training/course.ts';
import type { Learned, Lesson } from './training/self-play.ts';

/** A row takes 33 bytes, and the three files must stay under 300 KB together. */
const COURSES: readonly Course[] = [
  { rules: 'yukon', seed: 1, rounds: 1000, games: 400, rows: 3100 },
  { rules: 'russian', seed: 2, rounds: 150, games: 800, rows: 1400 },
  { rules: 'alaska', seed: 3, rounds: 80, games: 400, rows: 3700 },
];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !COURSES.some(({ rules }) => rules === name));
if (unknown) {
  console.error(`There is no game "${unknown}". Choose from: ${RULES_NAMES.join(', ')}.`);
  process.exit(2);
}

const selfPlay = new URL('training/self-play.ts', import.meta.url);
const threads = startThreads<Lesson, Learned>(selfPlay, 'playAndLearn');
for (const course of COURSES.filter(({ rules }) => asked.length === 0 || asked.includes(rules))) {
  const report = (round: number, shareWon: number): void => {
    const won = `${(100 * shareWon).toFixed(1)}% won`;
    const cpu = `${Math.round(process.cpuUsage().user / 1e6)} s of CPU so far`;
    console.log(`${course.rules}: round ${round} of ${course.rounds}, ${won}, ${cpu}`);
  };
  const weights = await train(course, threads.run, report);
  writeFileSync(weightsFile(course.rules), encodeWeights(weights));
}
await threads.close();
