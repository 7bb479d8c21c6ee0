import { expect, test } from 'vitest';
import { CHECK_LIFETIME_MS } from '../../src/app/check/record.ts';
import { dump } from '../support/bot.ts';
import { ALL_WELL, honestAnswer, openQuestion, runCheck } from '../support/check.ts';
import type { Stage } from './stage.ts';

export function checkScenarios(stage: Stage): void {
  test('a check passes all ten steps, and leaves nothing in the channel', async () => {
    const { clock, ann, bob, store, pass } = await stage();
    const { report } = await runCheck({ ann, clock });
    expect(report.text).toContain(ALL_WELL);
    expect(report.text.match(/^✓/gm)).toHaveLength(10);
    expect(report).toMatchObject({ buttons: [], picture: undefined });
    expect(await bob.messages()).toEqual([]);
    const dm = (await ann.messages()).find(({ text }) => text.includes('test message'));
    expect(dm?.private).toBe(true);
    expect((await pass(CHECK_LIFETIME_MS)).messages).toEqual([]);
    expect(await dump(store, 'check')).toEqual({});
  });

  test('only an admin starts a check, and only that admin answers it', async () => {
    const { ann, bob, store } = await stage();
    expect(await bob.run('admin check')).toMatchObject({
      private: true,
      text: expect.stringContaining('someone who manages this channel'),
    });
    expect([await ann.messages(), await dump(store, 'check')]).toEqual([[], {}]);

    await ann.run('admin check');
    const before = await dump(store, 'check:');
    const question = (await openQuestion(bob))!;
    const refusal = { private: true, text: expect.stringContaining("someone else's") };
    expect(await bob.press(await honestAnswer(question), question)).toMatchObject(refusal);
    expect(await bob.reread(question)).toEqual(question);
    expect(await dump(store, 'check:')).toEqual(before);
  });

  test('a check that gets no click says what to do, and is tidied away', async () => {
    const { ann, bob, store, pass } = await stage();
    const { messages } = await ann.run('admin check');
    const progress = messages.find(({ text }) => text.includes('four questions'))!;
    expect(progress.text).toMatch(/clicks are not reaching me.*✓ Post a board\n✓ Send a DM/s);
    expect((await pass(CHECK_LIFETIME_MS - 1000)).messages).toEqual([]);
    await pass(1000);
    expect(await bob.messages()).toEqual([]);
    expect(await dump(store, 'check')).toEqual({});
    expect((await ann.press('I see no test board', progress)).text).toContain('no longer waiting');
  });
}
