import { describe, expect, test } from 'vitest';
import { SLOW_PICTURE_MS } from '../../src/app/check/run.ts';
import { stageOn } from '../scenarios/stage.ts';
import { dump } from '../support/bot.ts';
import { ALL_WELL, honestAnswer, openQuestion, runCheck } from '../support/check.ts';
import { moveLabels } from '../support/player.ts';
import type { BotOptions } from './bot.ts';
import { HOSTED, SOCKET } from './scene.ts';
import type { Fault } from './stand-in/faults.ts';
import type { StandIn } from './stand-in/index.ts';
import { HOME } from './stand-in/world.ts';
import { open } from './surface.ts';

interface Case {
  name: string;
  /** Slack starts to fail just before this question is answered. 0 is before the command. */
  at: number;
  fail(slack: StandIn): unknown;
  faults: string[];
  remedies: string[];
}

const AGAIN = 'Run the check again';
const NO_EDIT = '– Edit the post';
const NO_PRIVATE = ['– Take a private click', '– Show a private', '– Swap the private'];
const OUTAGE = { status: 503 };
const channelOf = ({ world }: StandIn) => world.channels.get(HOME.channel)!;
const times = (count: number, fault: Fault): Fault[] => Array(count).fill(fault);

const EITHER_WAY: Case[] = [
  {
    name: 'the Messages tab is off',
    at: 0,
    fail: ({ faults }) => faults.next('chat.postMessage', { error: 'messages_tab_disabled' }),
    faults: ['✗ Send a DM: refused chat.postMessage: messages_tab_disabled'],
    remedies: ['Messages tab'],
  },
  {
    name: 'a DM meets an outage',
    at: 0,
    fail: ({ faults }) => faults.next('chat.postMessage', OUTAGE),
    faults: ['✗ Send a DM: failed chat.postMessage: HTTP 503'],
    remedies: [AGAIN],
  },
  {
    name: 'no way of answering a click works',
    at: 1,
    fail({ faults }) {
      faults.next('response_url', 'drop');
      faults.next('chat.update', OUTAGE);
    },
    faults: ['✗ Swap the picture: failed chat.update: HTTP 503'],
    remedies: [AGAIN],
  },
  {
    name: 'the post cannot be edited',
    at: 2,
    fail: ({ faults }) => faults.next('chat.update', { error: 'edit_window_closed' }),
    faults: ['✗ Edit the post: refused chat.update: edit_window_closed'],
    remedies: [AGAIN],
  },
];

const WITH_UPLOADS: Case[] = [
  {
    name: 'the bot is not in a private channel',
    at: 0,
    fail: (slack) => Object.assign(channelOf(slack), { kind: 'private', joined: false }),
    faults: [
      '✗ Post a board: refused chat.postMessage: channel_not_found',
      '✗ Show a picture: no picture',
      '✗ Swap the picture: no picture',
      NO_EDIT,
    ],
    remedies: ['/invite @Yukon', 'attach files'],
  },
  {
    name: 'uploads are turned off',
    at: 0,
    fail: ({ world }) => (world.teams.get(HOME.team)!.uploadError = 'file_uploads_disabled'),
    faults: [
      '✗ Show a picture: no picture files.getUploadURLExternal: file_uploads_disabled',
      '✗ Swap the picture: no picture',
      '✗ Show a private picture: no picture',
      '✗ Swap the private picture: no picture',
    ],
    remedies: ['attach files'],
  },
  {
    name: "one swap's upload fails",
    at: 1,
    fail: ({ faults }) => faults.next('upload', 'drop'),
    faults: ['✗ Swap the picture: no picture upload: no answer'],
    remedies: ['text boards'],
  },
  {
    name: 'the private board cannot be sent',
    at: 2,
    fail({ faults }) {
      faults.next('chat.postMessage', OUTAGE);
      faults.next('response_url', OUTAGE);
      faults.next('chat.postEphemeral', OUTAGE);
    },
    faults: ['✗ Send a private board: failed chat.postEphemeral: HTTP 503', ...NO_PRIVATE],
    remedies: [AGAIN],
  },
  {
    name: "the private swap's edit is refused",
    at: 3,
    fail: ({ faults }) => faults.next('chat.update', { error: 'invalid_blocks' }),
    faults: ['✗ Swap the private picture: no picture chat.update: invalid_blocks'],
    remedies: ['text boards'],
  },
];

const WITH_URLS: Case[] = [
  {
    name: 'the channel is read-only',
    at: 0,
    fail: (slack) => (channelOf(slack).readOnly = true),
    faults: ['✗ Post a board: refused chat.postMessage: restricted_action', NO_EDIT],
    remedies: ['Posting permissions'],
  },
  {
    name: 'Slack cannot reach PUBLIC_URL',
    at: 0,
    fail: ({ faults }) => faults.next('image_url', ...times(20, OUTAGE)),
    faults: [
      '✗ Show a picture: no picture chat.postMessage: invalid_blocks',
      '✗ Swap the picture: no picture response_url: HTTP',
      '✗ Show a private picture: no picture',
      '✗ Swap the private picture: no picture',
    ],
    remedies: ['yukon doctor'],
  },
  {
    name: 'the private board cannot be sent',
    at: 2,
    fail({ faults }) {
      faults.next('response_url', ...times(3, OUTAGE));
      faults.next('chat.postEphemeral', OUTAGE);
    },
    faults: ['✗ Send a private board: failed chat.postEphemeral: HTTP 503', ...NO_PRIVATE],
    remedies: [AGAIN],
  },
  {
    name: 'the private board cannot be rewritten',
    at: 3,
    fail: ({ faults }) => faults.next('response_url', 'drop', 'drop'),
    faults: ['✗ Swap the private picture: failed response_url: no answer'],
    remedies: [AGAIN],
  },
];

const stageFor = (options: BotOptions) => stageOn((host) => open(host, options));

describe.each([
  ['uploads', SOCKET, WITH_UPLOADS],
  ['image URLs', HOSTED, WITH_URLS],
])('with %s', (_, options, own) => {
  const stage = stageFor(options);

  test.each([...EITHER_WAY, ...own])('a check reports it when $name', async (each) => {
    const { clock, ann, bob, surface, store } = await stage({ expectsProblems: true });
    const found = await runCheck(
      { ann, clock },
      (question) => question === each.at && each.fail(surface.slack),
    );
    expect(found.faults).toEqual(each.faults.map((start) => expect.stringContaining(start)));
    expect(found.remedies.split('\n')).toEqual(
      each.remedies.map((words) => expect.stringContaining(words)),
    );
    // A board that had to go out as an answer cannot be deleted.
    const left = found.faults[0].includes('Post a board') ? ['This test board is closed.'] : [];
    expect((await bob.messages()).map(({ text }) => text)).toEqual(left);
    expect(await dump(store, 'check:')).toEqual({});
    // A file is left only where a call's fate is unknown, and then a sweep will delete it.
    expect([...surface.slack.world.files.keys()].map((file) => `slack:trash:T1:${file}`)).toEqual(
      Object.keys(await dump(store, 'slack:trash:')),
    );
    // None of these is a reason to stop swapping pictures.
    expect(Object.values(await dump(store, 'slack:swaps:'))).not.toContainEqual(
      expect.objectContaining({ areShown: false }),
    );
  });
});

describe('where a swapped upload stays blank', () => {
  const stage = stageFor(SOCKET);

  test('moves are text from then on, until a check passes', async () => {
    const { clock, ann, bob, surface } = await stage();
    const { world, calls } = surface.slack;
    async function uploadsOfAMove(): Promise<number> {
      const { main } = await bob.run('new', { deal: '617' });
      expect(main.picture).toBeDefined();
      calls.length = 0;
      await bob.press(moveLabels(main)[0]!);
      return calls.filter((call) => call === 'upload').length;
    }

    world.editsShowFiles = false;
    const { report, faults, remedies } = await runCheck({ ann, clock });
    expect(faults).toEqual([
      '✗ Swap the picture: no picture',
      '✗ Swap the private picture: no picture',
    ]);
    expect([report.text, remedies]).toEqual([expect.stringMatching(/as text.*PUBLIC_URL/), '']);
    expect(world.files.size).toBe(0);
    expect(await uploadsOfAMove()).toBe(0);

    world.editsShowFiles = true;
    expect((await runCheck({ ann, clock })).report.text).toContain(ALL_WELL);
    await bob.giveUp();
    expect(await uploadsOfAMove()).toBe(1);
  });

  test("a channel's creator is told, and changes nothing for the workspace", async () => {
    const { bob, clock, surface, store } = await stage();
    channelOf(surface.slack).creator = HOME.bob;
    surface.slack.world.editsShowFiles = false;
    const { report } = await runCheck({ ann: bob, clock });
    expect(report.text).toContain('If an admin of the whole workspace runs this check');
    expect(await dump(store, 'slack:swaps:')).toEqual({});
  });

  test('"No picture" is not believed while the picture may still be on its way', async () => {
    const { ann, clock } = await stage();
    await ann.run('admin check');
    await ann.press(await honestAnswer((await openQuestion(ann))!), await openQuestion(ann));
    const swapped = (await openQuestion(ann))!;
    clock.now += SLOW_PICTURE_MS - 1;
    expect(await ann.press('No picture', swapped)).toMatchObject({
      private: true,
      text: expect.stringContaining('Look again'),
    });
    expect((await ann.press(await honestAnswer(swapped), swapped)).text).toContain('3 of 4');
  });
});
