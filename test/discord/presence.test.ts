import { expect, test } from 'vitest';
import { setUp, text, until } from './harness.ts';

const HOUR_MS = 3_600_000;

test('joining and leaving are reported, and an outage is not', async () => {
  const { start, discord, guild, presence } = await setUp();
  await start();
  const other = discord.addGuild();
  discord.gateway.dispatch('GUILD_DELETE', { id: guild, unavailable: true }, guild);
  await until(() => presence.some(({ space }) => space === other));
  discord.removeGuild(other);
  await until(() => presence.some(({ present }) => !present));
  expect(presence.filter(({ present }) => !present)).toEqual([{ space: other, present: false }]);
  discord.addGuild(other);
  await until(() => presence.at(-1)?.present);
  expect(presence.at(-1)).toEqual({ space: other, present: true });
});

test.each(['gateway', 'http'] as const)(
  'over %s, the roll call finds a removal that no event told of',
  async (mode) => {
    const { start, discord, presence, clock } = await setUp();
    const guilds = Array.from({ length: 250 }, () => discord.addGuild());
    await (await start(mode)).stop();
    discord.removeGuild(guilds[220]!);
    clock.now += HOUR_MS;
    await (await start(mode)).stop();
    expect(presence.filter(({ present }) => !present)).toEqual([
      { space: guilds[220], present: false },
    ]);
  },
);

test('over HTTP, a server that came and went between roll calls is found', async () => {
  const { start, play, discord, ann, guild, presence, clock } = await setUp();
  const first = await start('http');
  await until(() => presence.some(({ space }) => space === guild));
  const brief = discord.addGuild();
  const command = ann.command(discord.addChannel(brief), 'yukon help');
  await play(command, (conversation) => conversation.reply(text('Help'), 'private'));
  await first.stop();
  discord.removeGuild(brief);
  clock.now += HOUR_MS;
  await (await start('http')).stop();
  expect(presence.at(-1)).toEqual({ space: brief, present: false });
});

test('a roll call that fails removes nothing', async () => {
  const { start, discord, guild, presence, clock, logged } = await setUp();
  await (await start('http')).stop();
  discord.faults.next(/guilds/, { status: 403 });
  clock.now += HOUR_MS;
  await (await start('http')).stop();
  expect(logged.filter(({ level }) => level === 'warn')).toHaveLength(1);
  expect(presence).toEqual([{ space: guild, present: true }]);
});

test('a roll call on a clock that was ahead does not put off the next', async () => {
  const { start, discord, presence, clock } = await setUp();
  clock.now += 2400 * HOUR_MS;
  await (await start('http')).stop();
  clock.now -= 2400 * HOUR_MS;
  const added = discord.addGuild();
  await (await start('http')).stop();
  expect(presence).toContainEqual({ space: added, present: true });
});
