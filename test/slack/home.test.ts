import { expect, test } from 'vitest';
import type { App } from '../../src/app/contract/app.ts';
import type { View } from '../../src/app/contract/view.ts';
import { boardView, HOSTED, note, PLACE, SOCKET, until, withBot } from './scene.ts';
import { textOf } from './stand-in/reading.ts';
import { HOME } from './stand-in/world.ts';

const controls: View['controls'] = [
  [
    { id: 'play', label: 'Play', spoken: 'Play a game' },
    { id: 'where', label: 'Set up a daily', picksChannel: true },
    { id: 'site', label: 'Open board', url: 'https://yukon.test/#key' },
  ],
];

async function atHome(user = HOME.bob, options = HOSTED) {
  const stage = await withBot(options);
  const { world, delivery, payloads } = stage;
  const visits: unknown[] = [];
  const home: App['home'] = async (...visit) => {
    visits.push(visit);
    return { ...boardView(0), controls };
  };
  Object.assign(stage.host.app, { home });
  world.users.get(user)!.locale = 'fr-FR';
  const dm = world.dmWith(user).id;
  for (const tab of ['messages', 'home']) {
    const event = { type: 'app_home_opened', user, channel: dm, tab };
    await delivery.send(payloads.event(HOME.team, event, 0));
  }
  await until(() => expect(world.homes.size).toBe(1));
  return { ...stage, dm, visits, page: () => world.homes.get(user)! };
}

test.each([
  [HOME.ann, true, HOSTED],
  [HOME.bob, false, SOCKET],
])('opening the Home tab publishes the page of %s', async (user, isAdmin, options) => {
  const { visits, dm, page } = await atHome(user, options);
  expect(visits).toEqual([[{ place: { ...PLACE, channel: dm }, user, locale: 'fr-FR' }, isAdmin]]);
  expect([!!page().image, textOf(page()).includes('A♣')]).toEqual([
    options.hosted,
    !options.hosted,
  ]);
  expect(page().blocks.at(-1).elements).toMatchObject([
    { type: 'button', accessibility_label: 'Play a game' },
    { type: 'conversations_select', placeholder: { text: 'Set up a daily' } },
    { type: 'button', url: 'https://yukon.test/#key' },
  ]);
});

test('a click there comes from the DM, is answered in it, and can rewrite the page', async () => {
  const { bot, payloads, requests, dm, page, messages } = await atHome();
  await bot.run(payloads.clickAtHome(HOME.bob, 'play'), async (chat) => {
    await chat.reply(note('a'), 'private');
    await chat.reply(note('b'), 'public');
    await chat.replace(note('c'));
  });
  expect([requests[0]!.place.channel, requests[0]!.input]).toEqual([
    dm,
    { kind: 'click', control: 'play' },
  ]);
  expect([messages().map(({ channel }) => channel), textOf(page())]).toEqual([[dm, dm], 'c']);
});

test.each([true, false])(
  'a picked channel is the place of the click; joined: %s',
  async (joined) => {
    const { bot, payloads, requests, dm, page, messages, world } = await atHome();
    world.addChannel('C2', { kind: 'private', joined, creator: HOME.bob });
    const answers = await bot.run(payloads.clickAtHome(HOME.bob, 'where', 'C2'), async (chat) => {
      await chat.reply(note('a'), 'private');
      await chat.replace(note('c'));
      return [(await chat.reply(note('b'), 'public'))?.channel, await chat.isAdmin()];
    });
    expect([requests[0]!.place.channel, page().metadata]).toEqual(['C2', dm]);
    expect(answers).toEqual(joined ? ['C2', true] : [undefined, false]);
    expect(messages().map(({ channel }) => channel)).toEqual([dm, joined ? 'C2' : dm]);
  },
);

const linkIn = ({ blocks }: any): string =>
  blocks.flatMap(({ elements = [] }: any) => elements).find(({ url }: any) => url).action_id;

test('the press of a link is acknowledged, and never reaches the app', async () => {
  const { bot, delivery, payloads, requests, page, last } = await atHome();
  await bot.adapter.post(PLACE, { lines: [['Go']], controls }, 'n');
  await delivery.send(payloads.clickAtHome(HOME.bob, linkIn(page())));
  await delivery.send(payloads.click(HOME.bob, last(), linkIn(last())));
  await bot.close();
  expect(requests).toEqual([]);
});
