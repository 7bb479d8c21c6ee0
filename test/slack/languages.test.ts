import { expect, test } from 'vitest';
import { stageOn } from '../scenarios/stage.ts';
import { openSlackHosted } from './surface.ts';

const COMMANDS = ['help', 'new', 'puzzle', 'daily', 'stats', 'remind', 'learn', 'forget'] as const;

// The stand-in reports a bold or code mark that touches a letter, which Slack would show raw.
test.each([
  ['ja-JP', 'ソリティア'],
  ['fr-FR', 'solitaire'],
])('marks work in %s', async (locale, word) => {
  const { ann, surface } = await stageOn(openSlackHosted)();
  for (const user of surface.slack.world.users.values()) user.locale = locale;
  const said = [];
  for (const command of COMMANDS) said.push((await ann.run(command)).text);
  expect(said[0]).toContain(word);
  expect(surface.slack.world.violations).toEqual([]);
});
