import { expect, test } from 'vitest';
import { dump } from '../support/bot.ts';
import { plainLabel } from '../support/player.ts';
import { SOCKET } from './scene.ts';
import { buttonsOf, textOf } from './stand-in/reading.ts';
import { HOME } from './stand-in/world.ts';
import { workspace } from './workspace.ts';

/** Ann has today's daily in the bot's DM. */
async function dailyInDm() {
  const slack = await workspace(SOCKET);
  const { host, bot, world, payloads } = slack;
  host.clock.now = new Date().setUTCHours(12);
  await bot.act(payloads.command(HOME.ann, 'daily'));
  const dm = world.dmWith(HOME.ann).id;
  const boards = () =>
    world.seenBy(HOME.ann).filter((each) => each.channel === dm && buttonsOf(each).length > 0);
  return {
    ...slack,
    dm,
    boards,
    press: (label: string, message = boards()[0]) => slack.press(HOME.ann, label, message),
    async dropField(field: string) {
      const [[key, record]] = Object.entries(await dump(host.store, 'daily:'));
      const text = JSON.stringify(record, (name, value) => (name === field ? undefined : value));
      await host.store.update(key, () => ({ save: JSON.parse(text), result: undefined }));
    },
  };
}

test.each(['audience', 'message'])(
  'a board in the DM is played where it is, though its game has no %s on record',
  async (field) => {
    const { host, boards, press, dropField } = await dailyInDm();
    const [{ ts, channel }] = boards();
    await dropField(field);
    await press('More');
    expect(boards().map((board) => board.ts)).toEqual([ts]);
    expect(buttonsOf(boards()[0]).map(({ label }) => label)).toContain('Back');
    const [{ games }]: any[] = Object.values(await dump(host.store, 'daily:'));
    expect(games[0].message).toMatchObject({ id: ts, channel, audience: 'private' });
  },
);

test('a move typed in the DM is for the daily that has just been sent there', async () => {
  const { bot, payloads, dm, boards } = await dailyInDm();
  const move = plainLabel(buttonsOf(boards()[0])[0].label);
  await bot.act(payloads.command(HOME.ann, move, dm));
  expect(boards().map(textOf)).toEqual([expect.stringMatching(/Daily.* 1 move/)]);
});

test.each([
  ['Review', 'Review'],
  ['Play on', 'Deal 617'],
  ['Back', 'You gave up'],
])('%s on a public board takes it to the DM, where typing is for it', async (label, text) => {
  const { host, bot, payloads, dm, boards, press, last } = await dailyInDm();
  await press(buttonsOf(boards()[0])[0].label);
  await bot.act(payloads.command(HOME.ann, 'new 617'));
  const shown = last(HOME.ann);
  const [move] = buttonsOf(shown);
  for (const each of [move.label, 'More', 'Give up', ...(label === 'Back' ? ['Review'] : [])])
    await press(each, shown);
  await bot.act(payloads.command(HOME.ann, 'settings'));
  await press('Make boards private', last(HOME.ann));

  await press(label, shown);
  expect(textOf(boards().at(-1)!)).toContain(text);
  const daily = await dump(host.store, 'daily:');
  await bot.act(payloads.command(HOME.ann, 'undo', dm));
  expect(await dump(host.store, 'daily:')).toEqual(daily);
  await bot.act(payloads.command(HOME.ann, 'board', dm));
  expect(boards().filter((board) => textOf(board).includes('617'))).toHaveLength(1);
});

test('a private board leaves a DM between people, where the other can see it', async () => {
  const { bot, world, payloads, press, last } = await workspace(SOCKET);
  world.addChannel('D2', { kind: 'dm', joined: false });
  await bot.act(payloads.command(HOME.ann, 'new 617', 'D2'));
  const shared = last(HOME.ann);
  await bot.act(payloads.command(HOME.ann, 'settings', 'D2'));
  await press(HOME.ann, 'Make boards private');
  await press(HOME.ann, 'Hint', shared);
  await press(
    HOME.ann,
    'Hint',
    world.seenBy(HOME.ann).findLast(({ channel }) => channel !== 'D2'),
  );
  expect(textOf(shared)).not.toContain('Hint: ');
  expect(world.seenBy(HOME.ann).map(textOf)).toContainEqual(expect.stringContaining('Hint: '));
});
