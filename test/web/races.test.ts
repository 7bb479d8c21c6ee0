import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/app/time.ts';
import { missingLine, puzzlesOf, secretRace, sprintSolver } from '../support/races.ts';
import { plain, setUpWeb } from './setup.ts';

async function joined(form: string) {
  const world = await setUpWeb({ solver: sprintSolver() });
  const post = (await world.ann.run('race', { form })).main;
  await world.ann.press('Join', post);
  return { ...world, post, race: await secretRace(world.store), page: await world.open(world.ann) };
}

test('a sprint in the browser goes from puzzle to puzzle, and counts in the chat', async () => {
  const { ann, page, post, race, clock, pass } = await joined('sprint');
  const [first, second] = puzzlesOf(race);
  expect(Object.values(page.state.tools).map(({ disabled }) => disabled)).toEqual([
    true,
    true,
    true,
  ]);
  for (const move of first.line) await page.move(move);
  expect(plain(...page.state.status)).toContain('Solved. Next: Turn a card in 2 moves');
  for (const move of missingLine(second)!) await page.move(move);
  await page.press('Skip');
  expect(page.state.facts).toEqual(['3:00 left', '1 solved', '2 missed']);

  clock.now += 3 * MINUTE;
  await page.move();
  expect(plain(...page.state.ending!.lines)).toContain("Time's up!");
  await pass(0);
  expect((await ann.reread(post)).text).toMatch(/#1 Ann · 1 solved · 2 missed$/);
});

test("a deal's page gets no help and no number until the race ends", async () => {
  const { page, race, pass } = await joined('deal');
  const number = race.cards.form === 'deal' ? race.cards.deal : '';
  await page.move();
  for (const offer of ['hint', 'hint!', 'review', 'rewind.0', 'show.0', 'play-out'])
    expect(JSON.stringify(await page.act({ offer })), offer).toContain('until the race has ended');
  expect(JSON.stringify(page.received)).not.toContain(number.slice(0, 6));

  await pass(HOUR + MINUTE);
  await page.move();
  expect(plain(...page.state.status)).toContain(number);
  expect(page.state.tools.hint.disabled).toBe(false);
});
