import { expect, test } from 'vitest';
import { CHECK_LIFETIME_MS } from '../../src/app/check/record.ts';
import type { View } from '../../src/app/contract/view.ts';
import { LANGUAGES } from '../../src/app/words/index.ts';
import { expectToFit } from '../languages/limits.ts';
import { dump } from '../support/bot.ts';
import { openQuestion } from '../support/check.ts';
import { setUp } from './setup.ts';

test('naming the earlier card, or another, is told apart', async () => {
  const { ann, store } = await setUp();
  await ann.run('admin check');
  const [{ firstCard }] = Object.values(await dump(store, 'check:'));
  for (const offset of [0, 0, 3, 3]) {
    const question = (await openQuestion(ann))!;
    await ann.click(question.buttons[(firstCard + offset) % 4].id, question);
  }
  const { text } = (await ann.messages()).at(-1)!;
  expect(text.split('\n').filter((line) => line.startsWith('✗'))).toEqual([
    '✗ Swap the picture: the old picture stayed',
    '✗ Show a private picture: another card was seen',
  ]);
});

test('two answers at once count as one', async () => {
  const { ann, store } = await setUp();
  await ann.run('admin check');
  const { id, buttons } = (await openQuestion(ann))!;
  await Promise.all(buttons.map(({ id: control }) => ann.send({ kind: 'click', control }, id)));
  expect(Object.values(await dump(store, 'check:'))).toMatchObject([{ question: 1 }]);
});

test("a new check ends the last one's board, and takes no answer from it", async () => {
  const { ann, bob } = await setUp();
  await ann.run('admin check');
  const old = (await openQuestion(ann))!;
  await ann.run('admin check');
  expect((await bob.messages()).filter(({ buttons }) => buttons.length > 0)).toHaveLength(1);
  const late = await ann.click(old.buttons[0].id, await openQuestion(ann));
  expect(late.text).toContain('no longer waiting');
});

test('an unfinished board that cannot be deleted is closed', async () => {
  const { ann, bob, chat, pass } = await setUp();
  Object.assign(chat, { remove: async () => false });
  await ann.run('admin check');
  await pass(CHECK_LIFETIME_MS);
  expect(await bob.messages()).toMatchObject([{ text: 'This test board is closed.', buttons: [] }]);
});

test("an error's message stays out of the report", async () => {
  const { ann, chat } = await setUp({ expectsProblems: true });
  chat.sendDirect = () => Promise.reject(new TypeError('https://user:hush@proxy.example'));
  const { text } = await ann.run('admin check');
  expect(text).toContain('✗ Send a DM: failed TypeError');
  expect(text).not.toMatch(/hush|proxy/);
});

test.each(LANGUAGES)('a check that fails all over fits its messages in $name', async ({ tag }) => {
  const { chat } = await setUp();
  const views: View[] = (chat.views = []);
  Object.assign(chat, { takeReason: () => 'a_long_reason '.repeat(20) });
  chat.closedDms.add('Cat');
  chat.refusals.set('general', { refused: 'forbidden', remedy: 'grant-permissions' });
  const admin = chat.join('Cat', { admin: true, locale: tag });
  await admin.run('admin check');
  for (let answers = 0; answers < 4; answers++) {
    const question = (await admin.messages()).findLast(({ buttons }) => buttons.length === 5)!;
    await admin.click(question.buttons[4].id, question);
  }
  expect((await admin.messages()).at(-1)!.text.match(/^✗/gm)!).toHaveLength(6);
  views.forEach(expectToFit);
});
