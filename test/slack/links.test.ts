import { expect, test } from 'vitest';
import { pictureLinks } from '../../adapters/slack/outbound/picture-links.ts';
import { drawBoard } from '../../render/index.ts';
import type { View } from '../../src/app/contract/view.ts';
import { fixture } from '../support/fixtures.ts';
import { boardView, HOSTED, note, sceneAt, withBot } from './scene.ts';
import { imageBlockOf, textOf } from './stand-in/reading.ts';
import { HOME } from './stand-in/world.ts';

async function withBoard(audience: 'public' | 'private' = 'public') {
  const stage = await withBot(HOSTED);
  await stage.bot.command((chat) => chat.reply(boardView(0), audience));
  return { ...stage, board: stage.last() };
}

test('a move costs one response, and no upload or update', async () => {
  const { bot, board, calls } = await withBoard();
  calls.length = 0;
  await bot.click(board, (chat) => chat.replace(boardView(1)));
  expect([textOf(board), board.image]).toEqual(['Move 1', drawBoard(sceneAt(1))]);
  expect(calls).toEqual(['response_url']);
});

test('a private board is an ephemeral message with its picture', async () => {
  const { bot, board, requests, messages } = await withBoard('private');
  await bot.click(board, (chat) => chat.replace(boardView(1)));
  expect(messages()).toMatchObject([{ onlyFor: HOME.ann, image: drawBoard(sceneAt(1)) }]);
  expect(requests[1]!.input).toEqual({ kind: 'click', control: 'move:0' });
});

test('a channel without the bot still gets pictures', async () => {
  const { bot, world, last } = await withBot(HOSTED);
  world.addChannel('C2', { kind: 'private', joined: false });
  await bot.command((chat) => chat.reply(boardView(0), 'public'), { channel: 'C2' });
  await bot.click(last(), (chat) => chat.replace(boardView(1)));
  expect([last().onlyFor, last().image]).toEqual([undefined, drawBoard(sceneAt(1))]);
});

test('a failed download is tried once more, and then the move is shown as text', async () => {
  const { bot, board, faults, last } = await withBoard();
  faults.next('image_url', 'drop');
  await bot.click(board, (chat) => chat.replace(boardView(1)));
  expect(board.image).toEqual(drawBoard(sceneAt(1)));

  faults.next('image_url', 'drop', 'drop');
  await bot.click(board, (chat) => chat.replace(boardView(2)));
  expect([textOf(board), board.image]).toEqual(['Move 2\n1  A♣\n2  2♦', undefined]);

  faults.next('image_url', 'drop', 'drop');
  await bot.command((chat) => chat.reply(boardView(3), 'public'));
  expect([textOf(last()), last().image]).toEqual(['Move 3\n1  A♣\n2  2♦', undefined]);
});

test('many answers to one click all arrive, though a response URL has five uses', async () => {
  const { bot, board, faults, messages } = await withBoard();
  faults.decide = (target) => (target === 'image_url' ? 'drop' : undefined);
  await bot.click(board, async (chat) => {
    await chat.replace(boardView(1));
    await chat.reply(boardView(2), 'private');
    for (const text of ['Move 3', 'Move 4']) await chat.reply(note(text), 'private');
  });
  const headings = messages().map((message) => textOf(message).split('\n')[0]);
  expect(headings).toEqual(['Move 1', 'Move 2', 'Move 3', 'Move 4']);
  expect(messages().map(({ onlyFor }) => onlyFor)).toEqual([undefined, ...Array(3).fill(HOME.ann)]);
});

test.each(['public', 'private'] as const)(
  'a %s move outlasts a cut connection',
  async (audience) => {
    const { bot, board, faults } = await withBoard(audience);
    faults.next('response_url', 'drop');
    await bot.click(board, (chat) => chat.replace(boardView(1)));
    expect(board.image).toEqual(drawBoard(sceneAt(1)));
  },
);

test('a call that Slack never answers is given up, and the move goes another way', async () => {
  const { bot, board, faults } = await withBoard();
  faults.next('response_url', 'hang');
  await bot.click(board, (chat) => chat.replace(boardView(1)));
  expect(board.image).toEqual(drawBoard(sceneAt(1)));
});

test('a picture is cacheable, and served by any replica with the same secrets', async () => {
  const { board, launch } = await withBoard();
  const { pathname } = new URL(imageBlockOf(board).image_url);
  const response = await fetch((await launch(HOSTED)).url + pathname);
  expect(response.headers.get('cache-control')).toBe('public, max-age=31536000, immutable');
  expect(Buffer.from(await response.arrayBuffer())).toEqual(board.image);

  const stranger = await launch({ ...HOSTED, secret: 'another secret' });
  expect((await fetch(stranger.url + pathname)).status).toBe(404);
});

test('a link that was altered is not drawn', async () => {
  const { board, bot } = await withBoard();
  const url: string = imageBlockOf(board).image_url;
  const altered = [
    url.replace('.png', 'A.png'),
    url.replace(/v1\/[\w-]+/, `v1/${'A'.repeat(22)}`),
    url.replace(/v1\/[\w-]+/, 'v1/short'),
    `${bot.url}/slack/picture/v1/`,
  ];
  for (const link of altered) expect((await fetch(link)).status).toBe(404);
});

test('a link from the first release still works', async () => {
  const { secret, path } = JSON.parse(fixture('slack-v1.json')).picture;
  const { bot } = await withBot({ ...HOSTED, secret });
  const response = await fetch(bot.url + path);
  expect(Buffer.from(await response.arrayBuffer())).toEqual(drawBoard(sceneAt(0)));
});

test("a drawing too long for Slack's URLs gets no link", () => {
  const drawing = { kind: 'board', scene: sceneAt(0) } as const;
  expect(pictureLinks('https://a.test', 's').urlOf(drawing)).toMatch(/^https:\/\/a\.test\/.*png$/);
  expect(pictureLinks(`https://a.test/${'a'.repeat(2900)}`, 's').urlOf(drawing)).toBeUndefined();
});

test('a replay is uploaded', async () => {
  const { bot, last, count } = await withBot(HOSTED);
  const drawing = { kind: 'replay', scenes: [sceneAt(0), sceneAt(1)] } as const;
  const view: View = { lines: [['Replay']], picture: { drawing, alt: 'A replay', text: [] } };
  await bot.command((chat) => chat.reply(view, 'public'));
  expect([last().image?.toString('latin1', 0, 6), count('upload')]).toEqual(['GIF89a', 1]);
});
