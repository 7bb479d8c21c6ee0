import { expect, test } from 'vitest';
import { stageOn } from '../scenarios/stage.ts';
import { sprintSolver } from '../support/races.ts';
import { openSlack, openSlackHosted } from './surface.ts';

test.each([
  ['text where pictures are uploaded', stageOn(openSlack), false],
  ['a picture where they are linked', stageOn(openSlackHosted), true],
])("a sprint's board is %s", async (_, stage, hasPicture) => {
  const { ann } = await stage({ solver: sprintSolver() });
  await ann.run('race');
  for (const label of ['Join', 'Skip']) {
    const { messages, main } = await ann.press(label);
    expect(messages).toHaveLength(1);
    expect([main.private, !!main.picture, main.text.includes('7:')]).toEqual([
      true,
      hasPicture,
      !hasPicture,
    ]);
  }
});
