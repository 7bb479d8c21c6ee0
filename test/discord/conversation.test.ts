import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import type { View } from '../../src/app/contract/view.ts';
import { board, setUp, text, until } from './harness.ts';

describe.each(['gateway', 'http'] as const)('over %s', (mode) => {
  test('a command arrives with its place, user and options', async () => {
    const { start, play, ann, channel, place } = await setUp();
    await start(mode);
    const command = ann.command(channel, 'yukon-admin daily', { time: '9am', zone: 'Berlin' });
    const { result } = await play(command, async (conversation, request) => {
      await conversation.reply(text('Done'), 'private');
      return request;
    });
    expect(result).toEqual({
      place,
      user: ann.id,
      locale: 'en-GB',
      spaceLocale: 'de',
      input: { kind: 'command', name: 'admin daily', options: { time: '9am', zone: 'Berlin' } },
    });
  });

  test('each move is one update, and leaves one picture with its alt text', async () => {
    const { start, play, showBoard, ann, channel } = await setUp();
    await start(mode);
    const message = await showBoard();
    for (let move = 1; move <= 12; move += 1) {
      const { calls, result } = await play(ann.click(message, 'go'), async (talk, { input }) => {
        await talk.replace(board(`move ${move}`));
        return input;
      });
      expect(calls).toEqual(['callback 7']);
      const ref = { channel: channel.id, id: message.id };
      expect(result).toEqual({ kind: 'click', control: 'go', message: ref });
    }
    expect(message.content).toBe('move 12');
    expect(message.attachments.map((file) => file.description)).toEqual(['move 12 alt']);
    expect(message.attachments[0]?.bytes.toString('latin1')).toMatch(/^.PNG[^]+IEND.{4}$/s);
  });

  test('suggestions come from the app', async () => {
    const { start, host, ann, channel } = await setUp();
    host.app.suggest = async (place, user, option, typed) => [
      { label: `${option} ${typed}`, value: `${place.channel} ${user}` },
    ];
    await start(mode);
    const typing = ann.type(channel, 'yukon move', 'moves', '7h');
    await typing.acknowledged;
    expect(typing.choices).toEqual([{ name: 'moves 7h', value: `${channel.id} ${ann.id}` }]);
  });

  test('stopping waits for a click in flight', async () => {
    const { start, play, showBoard, discord, ann } = await setUp();
    const adapter = await start(mode);
    const message = await showBoard();
    let stopped: Promise<string> | undefined;
    await play(ann.click(message, 'go'), async (conversation) => {
      stopped = adapter.stop().then(() => message.content);
      await until(() => discord.gateway.connections === 0);
      await conversation.replace(board('last'));
    });
    expect(await stopped).toBe('last');
    expect(adapter.isReady()).toBe(false);
  });
});

test('a thread is a channel of its server, and each DM is a space of its own', async () => {
  const { start, play, discord, guild, ann } = await setUp();
  await start();
  const bob = discord.addPerson();
  const thread = discord.addChannel(guild, { thread: true });
  const [annDm, bobDm] = [discord.addChannel(), discord.addChannel()];
  const seen = [];
  for (const [person, channel] of [
    [ann, thread],
    [bob, thread],
    [ann, annDm],
    [bob, bobDm],
  ] as const) {
    const { result } = await play(
      person.command(channel, 'yukon help'),
      async (talk, { place }) => {
        await talk.reply(text('Help'), 'public');
        expect(place.channel).toBe(channel.id);
        return [place.space, await talk.isAdmin()];
      },
    );
    seen.push(result);
  }
  expect(seen).toEqual([
    [guild, true],
    [guild, false],
    [`dm-${annDm.id}`, true],
    [`dm-${bobDm.id}`, true],
  ]);
});

test('a word that another release registered reaches the app as text', async () => {
  const { start, play, discord, ann, channel } = await setUp();
  await start();
  discord.world.commands[0].options.push({ name: 'poker' });
  const { result } = await play(ann.command(channel, 'yukon poker'), async (talk, { input }) => {
    await talk.reply(text('No such command'), 'private');
    return input;
  });
  expect(result).toEqual({ kind: 'text', text: 'poker' });
});

test('several replies each keep their audience, and public ones have a ref', async () => {
  const { start, play, ann, channel } = await setUp();
  await start();
  const { result, replies } = await play(ann.command(channel, 'yukon new'), async (talk) => [
    await talk.reply(board('one'), 'public'),
    await talk.reply(board('two'), 'private'),
    await talk.reply(text('three'), 'public'),
  ]);
  expect(replies.map(({ content, onlyFor }) => [content, onlyFor])).toEqual([
    ['one', undefined],
    ['two', ann.id],
    ['three', undefined],
  ]);
  const refs = replies.map(({ id }) => ({ channel: channel.id, id }));
  expect(result).toEqual([refs[0], undefined, refs[2]]);
});

test('a private message can be replaced after a reply to its click', async () => {
  const { start, play, showBoard, ann } = await setUp();
  await start();
  const message = await showBoard('private');
  const { replies, result } = await play(ann.click(message, 'go'), async (talk, { input }) => {
    await talk.reply(text('Shared'), 'public');
    await talk.replace(text('Thanks'));
    return input;
  });
  expect(result).toEqual({ kind: 'click', control: 'go' });
  expect(replies).toMatchObject([{ content: 'Shared', onlyFor: undefined }]);
  expect(message).toMatchObject({ content: 'Thanks', attachments: [], components: [] });
});

test('an older view never lands after a newer one', async () => {
  const { start, play, showBoard, ann } = await setUp();
  await start();
  const message = await showBoard();
  await Promise.all([
    play(ann.click(message, 'go'), async (conversation) => {
      await until(() => message.content === 'newer');
      await conversation.replace(board('older', 1));
    }),
    play(ann.click(message, 'go'), (conversation) => conversation.replace(board('newer', 2))),
  ]);
  expect(message.content).toBe('newer');
});

describe('a command that updates an earlier board', () => {
  async function setUpUpdate() {
    const rig = await setUp({}, { deferMs: 300 });
    await rig.start();
    const message = await rig.showBoard();
    const ref = { channel: rig.channel.id, id: message.id };
    const type = () => rig.ann.command(rig.channel, 'yukon move', { moves: 'as' });
    const seen = () => rig.discord.visibleTo(rig.ann).map(({ content }) => content);
    return { ...rig, message, ref, type, seen };
  }

  test.each([false, true])('leaves no new message (slow: %s)', async (isSlow) => {
    const { play, message, ref, type, seen } = await setUpUpdate();
    const { result } = await play(type(), async (talk, _request, deferred) => {
      if (isSlow) await deferred;
      return talk.update?.(ref, board('next'));
    });
    expect([result, seen()]).toEqual([true, ['next']]);
    expect(message.attachments).toMatchObject([{ description: 'next alt' }]);
  });

  test('may still add a private note', async () => {
    const { play, ref, type, seen } = await setUpUpdate();
    const { replies } = await play(type(), async (talk) => {
      await talk.update?.(ref, board('next'));
      await talk.reply(text('Note'), 'private');
    });
    expect(seen()).toEqual(['next', 'Note']);
    expect(replies.at(-1)?.onlyFor).toBeDefined();
  });

  test('says so, if its placeholder cannot be removed', async () => {
    const { play, discord, ref, type, seen } = await setUpUpdate();
    discord.faults.next(/^DELETE/, { status: 500 }, 4);
    await play(type(), async (talk) => talk.update?.(ref, board('next')));
    expect(seen()).toEqual(['next', 'The board above is up to date.']);
  });

  test.each([{ denied: 'view' }, { denied: 'attach' }, { threadState: 'archived' }])(
    'gives way to a reply in a channel with %o',
    async (state) => {
      const { play, channel, ref, type, seen } = await setUpUpdate();
      Object.assign(channel, state);
      const { result } = await play(type(), async (talk) => {
        const isUpdated = await talk.update?.(ref, board('next'));
        await talk.reply(board('next'), 'public');
        return isUpdated;
      });
      expect([result, seen()]).toEqual([false, ['first', 'next']]);
    },
  );
});

describe('a slow answer', () => {
  test('keeps its audience and leaves no placeholder', async () => {
    const { start, play, discord, ann, channel } = await setUp({}, { deferMs: 100 });
    await start();
    const [open, secret] = await Promise.all(
      (['public', 'private'] as const).map((audience) =>
        play(ann.command(channel, 'yukon new'), async (conversation, _request, deferred) => {
          await deferred;
          return conversation.reply(board(audience), audience);
        }),
      ),
    );
    expect(discord.visibleTo(discord.addPerson())).toMatchObject([
      { id: open?.result?.id, content: 'public', attachments: [{ description: 'public alt' }] },
    ]);
    const annSees = discord.visibleTo(ann).map(({ content }) => content);
    expect(annSees.sort()).toEqual(['private', 'public']);
    expect(secret).toMatchObject({ result: undefined, calls: ['callback 5', 'edit'] });
  });

  test('to a click rewrites the board and keeps a note private', async () => {
    const { start, play, showBoard, discord, ann } = await setUp();
    await start();
    const message = await showBoard();
    discord.behaviour.deadlineMs = 3000;
    const click = await play(ann.click(message, 'go'), async (conversation, _request, deferred) => {
      await deferred;
      await conversation.reply(text('Note'), 'private');
      await conversation.replace(board('late'));
    });
    expect(click.calls).toEqual(['callback 6', 'follow-up', 'edit']);
    expect(click.replies).toMatchObject([{ content: 'Note', onlyFor: ann.id }]);
    expect(message).toMatchObject({ content: 'late', attachments: [{ description: 'late alt' }] });
  });

  test('never races the deferral', async () => {
    const { start, play, ann, channel, discord } = await setUp({}, { deferMs: 200 });
    await start();
    const delays = Array.from({ length: 30 }, (_, step) => 170 + step * 2);
    await Promise.all(
      delays.map((delay) =>
        play(ann.command(channel, 'yukon help'), async (conversation) => {
          await new Promise((resolve) => setTimeout(resolve, delay));
          await conversation.reply(text('Help'), 'private');
        }),
      ),
    );
    expect(discord.visibleTo(ann).map(({ content }) => content)).toEqual(delays.map(() => 'Help'));
    expect(discord.world.violations).toEqual([]);
  });

  test('is not written over what another process answered', async () => {
    const { start, answer, discord, ann, channel } = await setUp({}, { deferMs: 100 });
    await start();
    let isDeferring = false;
    discord.faults.choose = ({ route }) => {
      isDeferring = route.endsWith('/callback');
      return isDeferring ? { status: 400, code: 40060 } : undefined;
    };
    ann.command(channel, 'yukon daily');
    const reply = answer(async (conversation) => {
      await until(() => isDeferring);
      discord.faults.clear();
      await conversation.reply(board('secret'), 'private');
    });
    await expect(reply).rejects.toMatchObject({ code: 40060 });
  });

  test('to autocomplete gives way to an empty list', async () => {
    const { start, host, ann, channel } = await setUp({ deadlineMs: 3000 });
    host.app.suggest = () => new Promise(() => undefined);
    await start();
    const typing = ann.type(channel, 'yukon move', 'moves', '');
    expect(await typing.acknowledged).toBe(true);
    expect(typing.choices).toEqual([]);
  });
});

describe('the text stands in for a picture', () => {
  test('that cannot be drawn', async () => {
    const { start, play, showBoard, ann } = await setUp();
    await start();
    const message = await showBoard();
    const view = board('next');
    const broken = {
      ...view,
      picture: { ...view.picture, drawing: { kind: 'board' } },
    } as unknown as View;
    await play(ann.click(message, 'go'), (conversation) => conversation.replace(broken));
    expect(message).toMatchObject({ content: 'next\nnext text', attachments: [] });
  });

  test('that is too large', async () => {
    const { start, showBoard } = await setUp({ maxFileBytes: 10 });
    await start();
    expect(await showBoard()).toMatchObject({ content: 'first\nfirst text', attachments: [] });
  });
});

test.each([
  ['swapped', 'refused', 'next', true],
  ['ignored', 'swapped', 'next', true],
  ['refused', 'swapped', 'next', true],
  ['ignored', 'ignored', 'next\nnext text', false],
  ['refused', 'refused', 'next\nnext text', false],
] as const)(
  'a private board is current if its file is %s by a callback and %s by an edit',
  async (callback, edit, content, hasPicture) => {
    const { start, play, showBoard, ann } = await setUp({ ephemeralFiles: { callback, edit } });
    await start();
    const message = await showBoard('private');
    for (const title of ['earlier', 'next']) {
      await play(ann.click(message, 'go'), (conversation) => conversation.replace(board(title)));
      expect(message.content).toBe(content.replaceAll('next', title));
      expect(message.attachments).toMatchObject(
        hasPicture ? [{ description: `${title} alt` }] : [],
      );
    }
  },
);

test.each([
  { status: 429 },
  { status: 502 },
  { status: 502, afterEffect: true },
  { socket: 'drop' },
  { socket: 'drop', afterEffect: true },
  { socket: 'hang', afterEffect: true },
] as const)('a callback that meets %o still shows its message once', async (fault) => {
  const { start, play, discord, ann, channel } = await setUp();
  await start();
  discord.faults.next(/callback/, fault);
  const command = ann.command(channel, 'yukon new');
  const { result } = await play(command, (talk) => talk.reply(board('first'), 'public'));
  expect(discord.visibleTo(ann)).toMatchObject([{ id: result?.id, onlyFor: undefined }]);

  discord.faults.next(/callback/, fault);
  await play(ann.click(command.replies[0]!, 'go'), (talk) => talk.replace(board('next')));
  expect(discord.visibleTo(ann)).toMatchObject([{ attachments: [{ description: 'next alt' }] }]);
});

test('an expired interaction fails without its token, and the next one works', async () => {
  const { start, answer, showBoard, discord, ann, logged } = await setUp();
  await start();
  const message = await showBoard();
  discord.behaviour.deadlineMs = 0;
  const click = ann.click(message, 'go');
  const error = await answer((talk) => talk.replace(board('lost'))).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: 10062 });
  await until(() => logged.some(({ level }) => level === 'warn'));
  expect(inspect([error, logged], { depth: 9 })).not.toContain(click.token);

  discord.behaviour.deadlineMs = 30_000;
  expect(await showBoard()).toMatchObject({ content: 'first' });
});
