import { describe, expect, test } from 'vitest';
import { stageOn } from '../scenarios/stage.ts';
import { dump } from '../support/bot.ts';
import { runCheck } from '../support/check.ts';
import { type DiscordSurface, open } from './surface.ts';

const EDIT = /^PATCH \/channels/;
const CALLBACK = /^POST \/interactions/;
const FOLLOW_UP = /^POST \/webhooks/;
const INVALID = { status: 400, code: 50035 };
const INVALID_REASON = 'HTTP 400, 50035 Error 400';

interface Case {
  name: string;
  /** Discord starts to fail just before this question is answered. 0 is before the command. */
  at: number;
  fail(surface: DiscordSurface): unknown;
  faults: string[];
  remedy: string;
}

const CASES: Case[] = [
  {
    name: 'the admin takes no DMs',
    at: 0,
    fail: ({ ann }) => (ann.blocksDms = true),
    faults: ['✗ Send a DM: refused HTTP 403, 50007'],
    remedy: 'privacy settings',
  },
  {
    name: 'a proxy cannot open DMs',
    at: 0,
    fail: ({ discord }) => discord.faults.next(/@me\/channels/, { page: 404 }),
    faults: ['✗ Send a DM: failed HTTP 404'],
    remedy: 'Run the check again',
  },
  {
    name: 'the bot may not post',
    at: 0,
    fail: ({ channel }) => (channel.denied = 'send'),
    faults: ['✗ Post a board: refused HTTP 403, 50013', '– Edit the post: not tried'],
    remedy: 'give me View Channel, Send Messages',
  },
  {
    name: 'posting meets an outage',
    at: 0,
    fail: ({ discord, channel }) => discord.faults.next(new RegExp(channel.id), { status: 503 }, 4),
    faults: ['✗ Post a board: failed HTTP 503', '– Edit the post: not tried'],
    remedy: 'Run the check again',
  },
  {
    name: 'the bot may not attach files',
    at: 0,
    fail: ({ channel }) => (channel.denied = 'attach'),
    faults: ['✗ Show a picture: no picture HTTP 403, 50013'],
    remedy: 'attach files',
  },
  {
    name: "a click's picture is refused",
    at: 1,
    fail: ({ discord }) => discord.faults.next(CALLBACK, { status: 413, code: 40005 }),
    faults: ['✗ Swap the picture: no picture HTTP 413, 40005'],
    remedy: 'text boards',
  },
  {
    name: "a click's whole update is refused",
    at: 1,
    fail: ({ discord }) => discord.faults.next(CALLBACK, INVALID, 2),
    faults: [`✗ Swap the picture: failed ${INVALID_REASON}`],
    remedy: 'Run the check again',
  },
  {
    name: 'the post cannot be edited',
    at: 2,
    fail: ({ discord }) => discord.faults.next(EDIT, { status: 403, code: 50013 }),
    faults: ['✗ Edit the post: refused HTTP 403, 50013'],
    remedy: 'give me View Channel',
  },
  {
    name: 'the private board is refused',
    at: 2,
    fail: ({ discord }) => discord.faults.next(FOLLOW_UP, INVALID, 2),
    faults: [
      `✗ Send a private board: failed ${INVALID_REASON}`,
      '– Take a private click',
      '– Show a private picture',
      '– Swap the private picture',
    ],
    remedy: 'Run the check again',
  },
  {
    name: 'no private answer gets through, so the report comes as a DM',
    at: 2,
    fail: ({ discord }) => discord.faults.next(FOLLOW_UP, INVALID, Infinity),
    faults: ['✗ Send a private board', '– Take', '– Show', '– Swap'],
    remedy: 'Run the check again',
  },
  {
    name: 'the private picture is refused',
    at: 2,
    fail: ({ discord }) => discord.faults.next(FOLLOW_UP, INVALID),
    faults: [`✗ Show a private picture: no picture ${INVALID_REASON}`],
    remedy: 'attach files',
  },
  {
    name: 'a private picture is never swapped',
    at: 0,
    fail: ({ discord }) =>
      (discord.behaviour.ephemeralFiles = { callback: 'ignored', edit: 'ignored' }),
    faults: ['✗ Swap the private picture: no picture PictureLost'],
    remedy: 'text boards',
  },
];

describe.each(['gateway', 'http'] as const)('over %s', (mode) => {
  const stage = stageOn(async (host) => {
    const surface = await open(host, mode, {
      sleep: async () => {},
      callbackMs: 30_000,
      deferMs: 30_000,
    });
    surface.discord.behaviour.deadlineMs = 30_000;
    return surface;
  });

  test.each(CASES)('a check reports it when $name', async ({ at, fail, faults, remedy }) => {
    const { clock, ann, bob, surface, store } = await stage({ expectsProblems: true });
    const found = await runCheck({ ann, clock }, (question) => question === at && fail(surface));
    expect(found.report.text).toContain('needs attention');
    expect(found.faults).toEqual(faults.map((start) => expect.stringContaining(start)));
    expect(found.remedies.split('\n')).toEqual([expect.stringContaining(remedy)]);
    // A board that had to go out as an answer cannot be deleted.
    const left = found.faults[0].includes('Post a board') ? ['This test board is closed.'] : [];
    expect((await bob.messages()).map(({ text }) => text)).toEqual(left);
    expect(await dump(store, 'check:')).toEqual({});
  });

  test('a server that has only the commands gets the invite link', async () => {
    const { clock, ann, surface } = await stage();
    surface.discord.world.guilds.clear();
    const { report, remedies } = await runCheck({ ann, clock });
    expect(remedies).toContain('Invite me with the link below');
    expect(report.buttons).toMatchObject([{ id: expect.stringContaining('scope=bot') }]);
  });

  test('a post that Discord takes and never shows is skipped', async () => {
    const { ann, surface } = await stage();
    const { discord, channel } = surface;
    discord.faults.next(new RegExp(`^POST /channels/${channel.id}`), { body: { id: '1' } });
    await ann.run('admin check');
    const progress = ann.current;
    expect((await ann.press('I see no test board')).text).toContain('3 of 4');
    const { text } = await ann.press('I see no test board', progress);
    expect(text).toMatch(/✗ Post a board: not seen.*✗ Send a private board: not seen/s);
  });
});
