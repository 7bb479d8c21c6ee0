import { describe, expect, it, vi } from 'vitest';
import { PLACE } from '../../adapters/playground/channel.ts';
import { MAX_MESSAGES } from '../../adapters/playground/chat.ts';
import type { MessageRef } from '../../src/app/contract/app.ts';
import type { Drawing } from '../../src/app/contract/picture.ts';
import type { View } from '../../src/app/contract/view.ts';
import type { Store } from '../../src/store/store.ts';
import { fixture } from '../support/fixtures.ts';
import type { Client } from './client.ts';
import { memoryStore, pictured, scene, scripted, text } from './scripted.ts';

const post = (client: Client, view: View) =>
  client.adapter.post(PLACE, view, 'nonce') as Promise<MessageRef>;

const words = async (client: Client) =>
  (await client.messages('Ann')).map(({ lines }) => lines[0]![0]);

async function keysIn(store: Store): Promise<string[]> {
  const keys = [];
  for await (const [key] of store.scan('playground:')) keys.push(key);
  return keys;
}

describe('a conversation', () => {
  it('hands the app a typed line, and heads the first answer with it', async () => {
    const client = await scripted(async (conversation) => {
      await conversation.reply(text('First'), 'public');
      await conversation.reply(text('Second'), 'public');
    });
    await client.say('Bob', '/yukon new 617');
    expect(client.requests).toEqual([
      { place: PLACE, user: 'Bob', input: { kind: 'text', text: 'new 617' } },
    ]);
    expect((await client.messages('Ann')).map(({ prompt }) => prompt)).toEqual([
      { player: 'Bob', text: '/yukon new 617' },
      undefined,
    ]);
  });

  it('gives the app all of a long line, and keeps only its start', async () => {
    const client = await scripted();
    await client.say('Ann', 'x'.repeat(5000));
    expect(client.requests[0]!.input).toEqual({ kind: 'text', text: 'x'.repeat(5000) });
    expect((await client.messages('Ann'))[0]!.prompt!.text).toBe(`${'x'.repeat(200)}…`);
  });

  it('makes Ann the only admin', async () => {
    const client = await scripted(async (conversation, { user }) =>
      conversation.reply(text(`${user} ${await conversation.isAdmin()}`), 'public'),
    );
    await client.say('Ann', 'admin stop');
    await client.say('Bob', 'admin stop');
    expect(await words(client)).toEqual(['Ann true', 'Bob false']);
  });

  it('replaces the whole of a clicked message', async () => {
    const client = await scripted((conversation) => conversation.replace(text('After')));
    const message = await post(client, {
      ...pictured('Before'),
      controls: [[{ id: 'a', label: 'A' }]],
    });
    await client.click('Bob', Number(message.id), 'a');
    expect(client.requests[0]!.input).toEqual({ kind: 'click', control: 'a', message });
    const [shown, ...others] = await client.messages('Ann');
    expect(shown).toMatchObject({ revision: 1, lines: [['After']], controls: [] });
    expect(shown!.picture).toBeUndefined();
    expect(others).toEqual([]);
  });

  it('answers a command in an earlier message, unless that is gone', async () => {
    const updated: boolean[] = [];
    const client = await scripted(async (conversation) => {
      for (const id of [message.id, '1'])
        updated.push(await conversation.update!({ ...message, id }, text('After')));
    });
    const message: MessageRef = await post(client, text('Before'));
    await client.say('Bob', '7h 8s');
    expect(updated).toEqual([true, false]);
    expect(await client.messages('Ann')).toMatchObject([{ lines: [['After']], writtenFor: 'Bob' }]);
    await client.adapter.edit(PLACE, message, text('Unprompted'));
    expect((await client.messages('Ann'))[0]!.writtenFor).toBeUndefined();
  });

  it.each([
    ['pt-BR,pt;q=0.9,en;q=0.8', 'pt-BR'],
    ['de;q=0.9', 'de'],
    ['zh-Hant-TW', 'zh-Hant-TW'],
    ['*', undefined],
    ['not_a_language', undefined],
  ])('reads the languages %j as %j', async (languages, locale) => {
    const client = await scripted();
    const message = Number((await post(client, text('Hello'))).id);
    const headers = { 'accept-language': languages };
    await client.post('/say', { player: 'Ann', text: 'help' }, headers);
    await client.post('/click', { player: 'Ann', message, control: 'a' }, headers);
    expect(client.requests.map((request) => request.locale)).toEqual([locale, locale]);
  });

  it("spells out commands for the page, in a picture's text too", async () => {
    const client = await scripted();
    const lines = [[{ command: { name: 'new', options: { difficulty: 'easy' } } }]] as const;
    await post(client, { lines, picture: { ...pictured('One').picture!, text: lines } });
    const spelt = [[{ code: '/yukon new easy' }]];
    expect(await client.messages('Ann')).toMatchObject([
      { lines: spelt, picture: { text: spelt } },
    ]);
  });

  it('keeps a private message, its picture and its buttons from the other player', async () => {
    const client = await scripted((conversation) =>
      conversation.reply(pictured('Mine'), 'private'),
    );
    const bobs = client.events('Bob');
    await bobs.next();
    await client.say('Ann', 'daily');
    await post(client, text('For all'));
    expect((await bobs.next()).value).toMatchObject({ message: { lines: [['For all']] } });
    expect(await client.messages('Bob')).toHaveLength(1);

    const { id, picture, private: marked } = (await client.messages('Ann'))[0]!;
    expect(marked).toBe(true);
    expect((await fetch(client.url + picture!.url.replace('Ann', 'Bob'))).status).toBe(404);
    await expect(client.click('Bob', id, 'a')).rejects.toThrow('404');
    expect(client.requests).toHaveLength(1);
  });
});

describe('unprompted', () => {
  it('a direct message reaches its player alone, and nobody else can be sent one', async () => {
    const { adapter, messages } = await scripted();
    expect(await adapter.sendDirect(PLACE, 'Bob', text('Your turn'))).toBe(true);
    expect(await adapter.sendDirect(PLACE, 'Nobody', text('Lost'))).toBe(false);
    expect(await messages('Bob')).toMatchObject([{ private: true, lines: [['Your turn']] }]);
    expect(await messages('Ann')).toEqual([]);
  });

  it('only the players have names', async () => {
    const { adapter } = await scripted();
    expect([...(await adapter.namesOf(PLACE, ['Bob', 'Nobody']))]).toEqual([['Bob', 'Bob']]);
  });

  it('the app is asked to say hello at the start, which goes on if it cannot', async () => {
    const greet = vi.fn().mockRejectedValue(new Error('The disk is full'));
    const { adapter, log } = await scripted(undefined, undefined, { greet });
    expect(greet.mock.calls).toEqual([[PLACE]]);
    expect(adapter.isReady()).toBe(true);
    expect(log.warn).toHaveBeenCalledOnce();
  });
});

describe('scheduled posts', () => {
  it('reach every open page, with their edits', async () => {
    const client = await scripted();
    const feeds = [client.events('Ann'), client.events('Ann'), client.events('Bob')];
    for (const feed of feeds)
      expect((await feed.next()).value).toEqual({ kind: 'all', messages: [] });
    const message = await post(client, text('Today'));
    expect(await client.adapter.edit(PLACE, message, text('Standings'))).toBeUndefined();
    for (const feed of feeds) {
      expect((await feed.next()).value).toMatchObject({ message: { lines: [['Today']] } });
      expect((await feed.next()).value).toMatchObject({
        message: { id: Number(message.id), lines: [['Standings']] },
      });
    }
  });

  it('never let an older view land last', async () => {
    const client = await scripted();
    const message = await post(client, text('Five', { sequence: 5 }));
    const edit = async (view: View) => {
      await client.adapter.edit(PLACE, message, view);
      return (await words(client))[0];
    };
    expect(await edit(text('Four', { sequence: 4 }))).toBe('Five');
    expect(await edit(text('Five again', { sequence: 5 }))).toBe('Five again');
    expect(await edit(text('Collapsed'))).toBe('Collapsed');
    expect(await edit(text('Four', { sequence: 4 }))).toBe('Collapsed');
  });
});

describe('pictures', () => {
  const stats = { title: 'Stats', figures: [], calendarTitle: 'Dailies', calendar: [] };
  it.each<[Drawing, string, string]>([
    [{ kind: 'board', scene: scene('One') }, 'image/png', 'PNG'],
    [{ kind: 'stats', card: stats }, 'image/png', 'PNG'],
    [{ kind: 'replay', scenes: [scene('One'), scene('Two')] }, 'image/gif', 'GIF'],
  ])('are drawn on request: $kind', async (drawing, type, magic) => {
    const client = await scripted();
    await post(client, { lines: [], picture: { drawing, alt: '', text: [] } });
    const response = await fetch(client.url + (await client.messages('Bob'))[0]!.picture!.url);
    expect(response.headers.get('content-type')).toBe(type);
    expect((await response.text()).slice(0, 4)).toContain(magic);
  });

  it('change address only when they change, and an old address never gives a new one', async () => {
    const client = await scripted();
    const address = async () => (await client.messages('Ann'))[0]!.picture!.url;
    const message = await post(client, pictured('One'));
    const first = await address();
    await client.adapter.edit(PLACE, message, { ...pictured('One'), lines: [['Other words']] });
    expect(await address()).toBe(first);
    await client.adapter.edit(PLACE, message, pictured('Two'));
    expect(await address()).not.toBe(first);
    const stale = await fetch(client.url + first);
    expect([stale.status, stale.headers.get('cache-control')]).toEqual([204, 'no-store']);
  });
});

describe('the stored chat', () => {
  it('is there for the next process, though this one never stopped', async () => {
    const first = await scripted((conversation) => conversation.reply(pictured('Mine'), 'private'));
    await first.say('Ann', 'daily');
    await first.adapter.edit(PLACE, await post(first, text('Old')), text('Edited'));

    const second = await scripted(undefined, first.store);
    await second.say('Bob', 'help');
    expect(await words(second)).toEqual(['Mine', 'Edited', 'Hello']);
    expect(await second.messages('Bob')).toHaveLength(2);
  });

  it('keeps every field of a view across a restart', async () => {
    const first = await scripted();
    const rest = {
      language: 'de',
      textPicture: { firstLine: 0, lineCount: 1, alt: 'Herz 7' },
      controls: [
        [
          { id: 'a', label: '7♥ → 8♠', style: 'move', colour: 'red', spoken: 'Herz 7 auf Pik 8' },
          { id: 'b', label: 'Link', url: '/elsewhere' },
        ],
      ],
    } as const;
    await post(first, text('7♥', rest));
    const second = await scripted(undefined, first.store);
    expect(await second.messages('Ann')).toMatchObject([rest]);
  });

  it("keeps a later release's fields through an edit", async () => {
    const first = await scripted();
    await first.say('Ann', 'help');
    const [key] = await keysIn(first.store);
    const later = { pinned: true, prompt: { player: 'Ann', text: 'help', via: 'voice' } };
    await first.store.update(key!, (old: any) => ({ save: { ...old, ...later }, result: 0 }));

    const second = await scripted(undefined, first.store);
    const id = String((await second.messages('Ann'))[0]!.id);
    await second.adapter.edit(PLACE, { channel: PLACE.channel, id }, text('Edited'));
    expect(await first.store.get(key!)).toMatchObject({ ...later, view: text('Edited') });
  });

  it('drops its oldest messages, from the pages and the store too', async () => {
    const client = await scripted();
    const oldest = await post(client, text('0'));
    for (let n = 1; n < MAX_MESSAGES; n++) await post(client, text(String(n)));
    const feed = client.events('Ann');
    await feed.next();
    await post(client, text('One too many'));
    await feed.next();
    expect((await feed.next()).value).toEqual({ kind: 'remove', id: Number(oldest.id) });
    expect((await words(client))[0]).toBe('1');
    expect(await keysIn(client.store)).toHaveLength(MAX_MESSAGES);
    expect(await client.adapter.edit(PLACE, oldest, text('0'))).toEqual({
      refused: 'message-gone',
    });
    await expect(client.click('Ann', Number(oldest.id), 'a')).rejects.toThrow('message is gone');
  });

  it('reads version 1 records, and leaves one that it cannot read alone', async () => {
    const store = await memoryStore();
    const samples = JSON.parse(fixture('playground-messages.json'));
    for (const [key, save] of [
      ...Object.entries(samples),
      ['playground:message:9', { version: 2 }],
    ]) {
      await store.update(key as string, () => ({ save, result: undefined }));
    }
    const client = await scripted(undefined, store);
    const shown = await client.messages('Ann');
    expect(shown.map(({ lines, controls }) => ({ lines, controls }))).toEqual(
      Object.values<any>(samples).map(({ view: { lines, controls = [] } }) => ({
        lines,
        controls,
      })),
    );
    expect((await fetch(client.url + shown[0]!.picture!.url)).status).toBe(200);
    expect(client.log.error).toHaveBeenCalledOnce();
    expect(await store.get('playground:message:9')).toEqual({ version: 2 });
  });

  it('shows an answer without waiting for a store that then fails', async () => {
    const client = await scripted((conversation) => conversation.reply(text('Sorry'), 'private'));
    let fail!: (error: Error) => void;
    vi.spyOn(client.store, 'updateAll').mockReturnValue(
      new Promise((_, reject) => (fail = reject)),
    );
    const said = client.say('Ann', 'new');
    await expect.poll(() => words(client), { timeout: 30_000 }).toEqual(['Sorry']);
    fail(new Error('The disk is full'));
    await said;
    expect(client.log.warn).toHaveBeenCalledOnce();
  });
});

it('stops by finishing the requests in flight, then ending the feeds', async () => {
  let proceed: (() => void) | undefined;
  const client = await scripted(async (conversation) => {
    await new Promise<void>((resolve) => (proceed = resolve));
    await conversation.reply(text('Just in time'), 'public');
  });
  const feed = client.events('Ann');
  await feed.next();
  const said = client.say('Ann', 'new');
  await vi.waitUntil(() => proceed, 30_000);

  expect(client.adapter.isReady()).toBe(true);
  const stopped = client.adapter.stop();
  expect(client.adapter.isReady()).toBe(false);
  await expect(client.say('Ann', 'new')).rejects.toThrow('503');
  proceed!();
  await Promise.all([said, stopped]);
  expect((await feed.next()).value).toMatchObject({ message: { lines: [['Just in time']] } });
  expect((await feed.next()).done).toBe(true);
});
