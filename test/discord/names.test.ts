import { expect, test } from 'vitest';
import type { Picture, View } from '../../src/app/contract/view.ts';
import { deal } from '../../src/engine/deal.ts';
import { sceneOf } from '../render/scenes.ts';
import { setUp } from './harness.ts';

const POSITION: Picture = {
  drawing: { kind: 'board', scene: sceneOf(deal(1n)) },
  alt: 'A board',
  text: [],
};

const naming = (...users: string[]): View => ({
  lines: users.map((user, rank) => [`#${rank + 1} `, { user }, ' · 1 card home']),
});

async function setUpNames(namesMs = 30_000) {
  const rig = await setUp({}, { namesMs });
  const adapter = await rig.start();
  const fetched: string[] = [];
  rig.discord.faults.choose = ({ route }) => {
    if (/^GET .*\/(members|users)\/\d/.test(route)) fetched.push(route);
    return undefined;
  };
  async function post(view: View): Promise<string | undefined> {
    await adapter.post(rig.place, view, rig.discord.world.newId());
    return rig.discord.visibleTo(rig.ann).at(-1)?.content;
  }
  return { ...rig, adapter, fetched, post };
}

test('names are spelt out, fetched once, and never stored', async () => {
  const { discord, host, fetched, post } = await setUpNames();
  const view = naming(
    discord.addPerson({ name: 'Robert', nick: '*Bob*' }).id,
    discord.addPerson({ name: 'Cleo', nick: 'Gone', hasLeft: true }).id,
    '404',
  );
  const expected = [
    '\\#1 \\*Bob\\* · 1 card home',
    '\\#2 Cleo · 1 card home',
    '\\#3 \u2068<@404>\u2069 · 1 card home',
  ].join('\n');
  expect(await post(view)).toBe(expected);
  fetched.length = 0;
  expect([await post(view), fetched]).toEqual([expected, []]);
  for await (const entry of host.store.scan('discord')) {
    expect(JSON.stringify(entry)).not.toMatch(/Bob|Robert|Cleo/);
  }
});

test.each([
  ['דנה', '\u2068דנה\u2069'],
  ['ليلى 7', '\u2068ليلى 7\u2069'],
  ['\u2069\u202eEve\n#2', 'Eve#2'],
])('the name %j leaves its line in order', async (nick, shown) => {
  const { discord, post } = await setUpNames();
  const view = naming(discord.addPerson({ nick }).id);
  expect(await post(view)).toBe(`\\#1 ${shown} · 1 card home`);
});

test('an interaction brings the name of whoever acts, and each server has its own', async () => {
  const { play, discord, adapter, channel, place, fetched } = await setUpNames();
  const bob = discord.addPerson({ name: 'Robert', nick: 'Bob' });
  const { replies } = await play(bob.command(channel, 'yukon stats'), (talk) =>
    talk.reply(naming(bob.id), 'public'),
  );
  expect([replies[0]?.content, fetched]).toEqual([expect.stringContaining('Bob'), []]);
  const withoutBot = { ...place, space: discord.world.newId() };
  expect(await adapter.namesOf(withoutBot, [bob.id, '404'])).toEqual(new Map([[bob.id, 'Robert']]));
});

test('a move never waits for a name, and the next one has it', async () => {
  const { play, showBoard, discord, adapter, ann, place } = await setUpNames();
  const message = await showBoard();
  const bob = discord.addPerson({ name: 'Bob' });
  const stuck = discord.addPerson();
  const move = (user: string) =>
    play(ann.click(message, 'go'), (talk) => talk.replace({ ...naming(user), picture: POSITION }));
  await move(bob.id);
  await adapter.namesOf(place, [bob.id]);
  await move(bob.id);
  expect(message.content).toContain('Bob');
  discord.faults.next(/members/, { socket: 'hang' });
  await move(stuck.id);
  expect(message.content).toContain(`<@${stuck.id}>`);
});

test.each([{ socket: 'hang' }, { status: 500 }, { body: {} }] as const)(
  'a name that meets %o does not hold its message back',
  async (fault) => {
    const { discord, post } = await setUpNames(100);
    const bob = discord.addPerson({ name: 'Bob' });
    discord.faults.next(/members/, fault, 4);
    expect(await post(naming(bob.id))).toContain(`<@${bob.id}>`);
  },
);
