import { describe, expect, test } from 'vitest';
import { drawBoard } from '../../render/index.ts';
import type { MessageRef } from '../../src/app/contract/app.ts';
import { boardView, note, PLACE, sceneAt, SOCKET, until, withBot } from './scene.ts';
import { buttonsOf, imageBlockOf, pictureOf, textOf } from './stand-in/reading.ts';
import { HOME } from './stand-in/world.ts';

const asText = (moves: number) => `Move ${moves}\n1  A♣\n2  2♦`;

async function withBoard() {
  const stage = await withBot(SOCKET);
  const ref = await stage.bot.command((chat) => chat.reply(boardView(0), 'public'));
  return { ...stage, ref: ref as MessageRef, board: stage.last() };
}

describe('an uploaded board', () => {
  test('has its text beside it, and can be edited later', async () => {
    const { board, ref } = await withBoard();
    expect(ref).toEqual({ channel: HOME.channel, id: board.ts });
    expect(board.image).toEqual(drawBoard(sceneAt(0)));
    expect(imageBlockOf(board).alt_text).toBe('Seven columns');
    expect(textOf(board)).toBe(asText(0));
  });

  test('keeps one file through moves and a restart, and none once collapsed', async () => {
    const { bot, board, ref, world, launch, messages } = await withBoard();
    await bot.click(board, (chat) => chat.replace(boardView(1)));
    await bot.close();
    const next = await launch(SOCKET);
    await next.click(board, (chat) => chat.replace(boardView(2)));
    await next.adapter.edit(PLACE, ref, boardView(3));
    await next.adapter.idle();
    expect(messages()).toEqual([board]);
    expect(board.image).toEqual(drawBoard(sceneAt(3)));
    expect([...world.files.keys()]).toEqual([imageBlockOf(board).slack_file.id]);

    await next.adapter.edit(PLACE, ref, note('Moved below'));
    await next.adapter.idle();
    expect([textOf(board), board.image, buttonsOf(board)]).toEqual(['Moved below', undefined, []]);
    expect(world.files.size).toBe(0);
  });

  test('waits out processing without uploading again', async () => {
    const { bot, board, world, count } = await withBoard();
    world.processingMs = 500;
    await bot.click(board, (chat) => chat.replace(boardView(1)));
    expect(board.image).toEqual(drawBoard(sceneAt(1)));
    expect(count('upload')).toBe(2);
  });

  test('gives way to text when processing does not end', async () => {
    const { bot, board, world } = await withBoard();
    world.processingMs = Infinity;
    await bot.click(board, (chat) => chat.replace(boardView(1)));
    expect([textOf(board), board.image, world.files.size]).toEqual([asText(1), undefined, 0]);
  });

  test.each([
    ['files.getUploadURLExternal', { error: 'file_uploads_disabled' }],
    ['files.getUploadURLExternal', { error: 'storage_limit_reached' }],
    ['files.getUploadURLExternal', { status: 429 }],
    ['upload', 'drop'],
    ['chat.update', { error: 'not_in_channel' }],
  ] as const)('shows the move as text when %s meets %j', async (target, fault) => {
    const { bot, board, faults, world } = await withBoard();
    faults.next(target, fault);
    await bot.click(board, (chat) => chat.replace(boardView(1)));
    expect([textOf(board), board.image]).toEqual([asText(1), undefined]);
    expect([...world.files.values()].filter((file) => file.readyAt)).toEqual([]);

    await bot.click(board, (chat) => chat.replace(boardView(2)));
    expect(pictureOf(board)?.bytes).toEqual(drawBoard(sceneAt(2)));
  });

  test.each([{ status: 503 }, { status: 429, retryAfter: 5 }, 'drop', 'drop-after'] as const)(
    'gets its picture, uploaded once, after an update meets %j',
    async (fault) => {
      const { bot, board, faults, world, count } = await withBoard();
      faults.next('chat.update', fault);
      await bot.click(board, (chat) => chat.replace(boardView(1)));
      expect(pictureOf(board)?.bytes).toEqual(drawBoard(sceneAt(1)));
      expect([count('upload'), world.files.size]).toEqual([2, 1]);
    },
  );

  test("shows every move past the workspace's rate limit, and stops asking meanwhile", async () => {
    const { bot, board, count, faults } = await withBoard();
    faults.next('chat.update', { status: 429, retryAfter: 3600 });
    await bot.tap(board, (chat) => chat.replace(boardView(1)));
    await until(() => expect(count('files.completeUploadExternal')).toBe(2));
    await until(() => expect(count('chat.update')).toBe(1));
    for (let moves = 2; moves <= 20; moves++) {
      await bot.tap(board, (chat) => chat.replace(boardView(moves)));
      expect(textOf(board)).toBe(asText(moves));
    }
    expect([count('chat.update'), count('upload')]).toEqual([1, 2]);
  });

  test('is deleted later if it cannot be deleted at once', async () => {
    const { bot, board, faults, world, clock, stored } = await withBoard();
    faults.next('files.delete', { status: 500 });
    await bot.click(board, (chat) => chat.replace(boardView(1)));
    expect(world.files.size).toBe(2);
    await bot.adapter.sweep!(clock.now);
    await until(async () => expect(await stored('slack:trash:')).toEqual([]));
    expect(world.files.size).toBe(1);
  });

  test('is let be where deleting is not allowed', async () => {
    const { bot, board, faults, stored } = await withBoard();
    faults.next('files.delete', { error: 'file_deleting_disabled' });
    await bot.click(board, (chat) => chat.replace(boardView(1)));
    expect(board.image).toEqual(drawBoard(sceneAt(1)));
    expect(await stored('slack:trash:')).toEqual([]);
  });

  test('goes when its message turns out to be deleted', async () => {
    const { bot, ref, world } = await withBoard();
    world.messages.delete(ref.id);
    expect(await bot.adapter.edit(PLACE, ref, boardView(1))).toEqual({ refused: 'message-gone' });
    await bot.adapter.idle();
    expect(world.files.size).toBe(0);
  });
});

test.each(['private', 'dm'] as const)(
  'a %s channel without the bot plays as text',
  async (kind) => {
    const { bot, world, last, count } = await withBot(SOCKET);
    world.addChannel('C2', { kind, joined: false });
    const ref = await bot.command((chat) => chat.reply(boardView(0), 'public'), { channel: 'C2' });
    const board = last();
    expect([ref, board.onlyFor, textOf(board)]).toEqual([undefined, undefined, asText(0)]);

    for (const moves of [1, 2]) await bot.click(board, (chat) => chat.replace(boardView(moves)));
    expect(textOf(board)).toBe(asText(2));
    expect([count('upload'), world.files.size]).toEqual([1, 0]);
  },
);

describe('a private picture', () => {
  test("goes to the bot's DM, with a pointer, and is played there", async () => {
    const { bot, world, requests } = await withBot(SOCKET);
    const ref = await bot.command((chat) => chat.reply(boardView(0), 'private'));
    const [board, pointer] = world.seenBy(HOME.ann);
    const dm = world.dmWith(HOME.ann).id;
    expect(ref).toEqual({ channel: dm, id: board!.ts });
    expect(pointer).toMatchObject({ channel: HOME.channel, onlyFor: HOME.ann });
    expect(pointer!.blocks[0].text.text).toContain(`channel=${dm}|`);
    expect(world.seenBy(HOME.bob)).toEqual([]);

    await bot.click(board!, (chat) => chat.replace(boardView(1)));
    expect(requests[1]).toMatchObject({ place: { channel: dm }, input: { message: ref } });
    expect(board!.image).toEqual(drawBoard(sceneAt(1)));
  });

  test('needs no pointer in the DM itself', async () => {
    const { bot, world, messages } = await withBot(SOCKET);
    const channel = world.dmWith(HOME.ann).id;
    await bot.command((chat) => chat.reply(boardView(0), 'private'), { channel });
    expect(messages()).toHaveLength(1);
  });

  test('stays private, as text, when the DM is closed', async () => {
    const { bot, faults, world, last } = await withBot(SOCKET);
    faults.next('chat.postMessage', { error: 'messages_tab_disabled' });
    await bot.command((chat) => chat.reply(boardView(0), 'private'));
    await bot.click(last(), (chat) => chat.replace(boardView(1)));
    expect([last().onlyFor, textOf(last()), world.files.size]).toEqual([HOME.ann, asText(1), 0]);
  });
});
