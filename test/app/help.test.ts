import { expect, test } from 'vitest';
import { COMMAND_NAMES } from '../../src/app/contract/commands.ts';
import type { Line } from '../../src/app/contract/view.ts';
import { helpView } from '../../src/app/onboarding/help.ts';
import { CONTROLS } from '../../src/app/reading/controls.ts';
import { LANGUAGES, wordsFor } from '../../src/app/words/index.ts';
import { expectToFit } from '../languages/limits.ts';
import { setUp } from './setup.ts';

const PAGES = CONTROLS.help.def.items[0].options;

/** How many rows a line wraps to at 38 letters. A Japanese character is as wide as two. */
function rowsOf(line: Line): number {
  const text = line
    .map((part: any) => part.bold ?? (part.command ? `/yukon ${part.command.name}` : part))
    .join('');
  return Math.ceil((text.length + (text.match(/[\u3000-\u9fff]/g)?.length ?? 0)) / 38);
}

const commandsIn = (lines: readonly Line[]) =>
  lines.flat().flatMap((part: any) => part.command?.name ?? []);

test.each(LANGUAGES)('every page of the help fits a phone in $name', (words) => {
  for (const page of PAGES) {
    const view = helpView(words, page);
    expectToFit(view);
    const rows = view.lines.reduce((sum, line) => sum + rowsOf(line), 0);
    expect(rows, page).toBeLessThanOrEqual(page === 'start' ? 16 : 26);
  }
});

test('the help leads with the ways to play, and lists every other command behind a button', () => {
  const words = wordsFor('en');
  expect(commandsIn(helpView(words).lines)).toEqual(['puzzle', 'daily', 'new', 'race', 'move']);
  const named = PAGES.flatMap((page) => commandsIn(helpView(words, page).lines));
  expect(new Set([...named, 'help'])).toEqual(new Set(COMMAND_NAMES));
});

test.each([
  ['Try a puzzle', 'Turn a card in'],
  ["Today's daily", 'Daily'],
  ['New game', '0 moves'],
  ['Start a race', 'Bob has started a race'],
])('%s starts it in one tap', async (label, shown) => {
  const { bob } = await setUp();
  await bob.run('help');
  expect((await bob.press(label)).text).toContain(shown);
});

test('its pages take turns in one message', async () => {
  const { bob } = await setUp();
  const { id } = (await bob.run('help')).main;
  expect((await bob.press('Rules')).text).toMatch(/Russian.*Alaska.*hint marks your game/s);
  expect((await bob.press('Marks')).text).toContain('Gold frame');
  expect((await bob.press('Back')).main).toMatchObject({
    id,
    text: expect.stringContaining('To play'),
  });
  expect((await bob.click('more-help')).text).toContain('Gold frame');
});

test('it leads to what is stored, and to deleting that', async () => {
  const { bob } = await setUp();
  await bob.run('new');
  await bob.run('help');
  expect((await bob.press('Your data')).text).toContain('What I store');
  await bob.press('Delete my data');
  expect((await bob.press('Delete everything')).text).toContain('your data is deleted');
});
