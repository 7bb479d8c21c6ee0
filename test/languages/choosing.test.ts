import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/app/time.ts';
import { LANGUAGES, wordsFor } from '../../src/app/words/index.ts';
import { setUp } from '../app/setup.ts';
import { labels, moveLabels, type Player } from '../support/player.ts';
import { refs } from '../support/records.ts';
import { undecided } from '../support/solvers.ts';
import { Page } from '../web/page.ts';
import { setUpWeb } from '../web/setup.ts';

const [en, de, fr, ru] = ['en', 'de', 'fr', 'ru'].map(wordsFor);

async function choose(player: Player, command: 'settings' | 'admin settings', name: string) {
  const { main } = await player.run(command);
  await player.press(labels(main).find((label) => label.startsWith('🌐'))!);
  return player.press(name);
}

describe.each(['new', 'daily'] as const)("a player's own board from /yukon %s", (command) => {
  test('follows their platform, and then their own choice', async () => {
    const { chat } = await setUp();
    const eva = chat.join('Eva', { locale: 'de' });
    const board = (await eva.run(command)).main;
    expect(labels(board)).toContain(de.buttons.undo);

    expect((await choose(eva, 'settings', ru.name)).text).toContain(ru.language.title);
    expect((await eva.press(de.buttons.undo, board)).text).toBe(
      ru.objections['nothing-to-undo'][0],
    );
    expect(labels((await eva.press(moveLabels(board)[0], board)).main)).toContain(ru.buttons.undo);
    expect(labels((await eva.type('undo')).main)).toContain(ru.buttons.undo);
    expect((await eva.run('forget')).text).toContain(ru.forget.ask);

    await choose(eva, 'settings', ru.language.automatic);
    expect(labels((await eva.run('board')).main)).toContain(de.buttons.undo);
  });
});

test('the live board opens in the language that its player has at that moment', async () => {
  const { chat, linkFor } = await setUpWeb();
  const eva = chat.join('Eva', { locale: 'de' });
  await choose(eva, 'settings', ru.name);
  const link = await linkFor(eva);
  const expectToOpenIn = async ({ tag, board }: typeof ru) => {
    const page = await Page.open(link);
    expect(page.received[0]).toMatchObject({ labels: { language: tag } });
    expect(page.state.facts).toContain(board.moves(0));
  };
  await expectToOpenIn(ru);
  await choose(eva, 'settings', fr.name);
  await expectToOpenIn(fr);
  await choose(eva, 'settings', fr.language.automatic);
  await expectToOpenIn(de);
});

test("what the live board shares is in its player's language", async () => {
  const { chat, open } = await setUpWeb();
  const eva = chat.join('Eva', { locale: 'de' });
  await eva.run('new', { deal: '617' });
  const page = await open(eva);
  await page.press(de.buttons.giveUp);
  await page.press(de.buttons.challenge);
  expect(JSON.stringify(chat.posts())).toContain(de.buttons.takeChallenge);
});

test("the live board's page is in the browser's language until it has a player", async () => {
  const { url } = await setUpWeb();
  const page = await fetch(`${url}/play`, { headers: { 'accept-language': 'ru-RU,en;q=0.8' } });
  const html = await page.text();
  expect(html).toContain('<html lang="ru">');
  expect(html).toContain(ru.web.connecting);
});

test('moves are typed in the chosen language, and in English', async () => {
  const { ann, startFrom } = await setUp();
  await ann.set('Turn automatic moves off');
  await startFrom('qs KS / qh KH / - / - / - / - / -');
  await choose(ann, 'settings', ru.name);
  const [move] = moveLabels((await ann.run('board')).main);
  expect(move).toMatch(/[а-я]/i);
  expect((await ann.type(move)).text).toContain(ru.board.moves(1));
  expect((await ann.type('kh empty')).text).toContain(ru.board.moves(2));
});

test.each(LANGUAGES)('Undo, Redo and Hint can be typed as they read in $name', async (words) => {
  const { ann } = await setUp({ solver: undecided });
  const board = (await ann.run('new', { deal: '1' })).main;
  await ann.press(moveLabels(board)[0]);
  const { undo, redo, hint } = words.buttons;
  expect((await ann.type(undo)).text).toContain('0 moves');
  expect((await ann.run('move', { moves: redo.toUpperCase() })).text).toContain('1 move');
  expect((await ann.type(`${hint}!`)).text).toContain(en.assistance.noHint.unknown);
});

test("a table follows its server, and tells each player privately in the player's", async () => {
  const { chat } = await setUp();
  const eva = chat.join('Eva', { locale: 'de', admin: true });
  const luc = chat.join('Luc', { locale: 'fr' });
  const table = (await eva.run('table')).main;
  expect((await luc.press(de.buttons.undo, table)).text).toBe(fr.objections['nothing-to-undo'][0]);
  expect(labels((await luc.press(moveLabels(table)[0], table)).main)).toContain(de.buttons.undo);
  await choose(eva, 'admin settings', ru.name);
  expect(labels((await luc.press(de.buttons.undo)).main)).toContain(ru.buttons.undo);
});

test("a new daily post takes the server's language, and one from before keeps English", async () => {
  const { ann, chat, pass } = await setUp();
  const lastPost = (channel: string) => chat.posts({ channel }).at(-1)!.view.language;
  await ann.run('admin daily', { time: '10' });
  const admin = (channel: string) => chat.join('Eva', { locale: 'de', admin: true, channel });
  await admin('general').run('admin daily', { time: '10:30' });
  await admin('random').run('admin daily', { time: '10' });
  await pass(DAY + HOUR);
  expect([lastPost('general'), lastPost('random')]).toEqual([en.tag, de.tag]);

  await choose(ann, 'admin settings', fr.name);
  await pass(DAY);
  expect([lastPost('general'), lastPost('random')]).toEqual([fr.tag, fr.tag]);
});

test("only an admin sets the server's language, and only to one that there is", async () => {
  const { ann, bob, store } = await setUp();
  for (const player of [ann, bob]) await player.run('settings');
  expect((await bob.click('space-set:language:de')).text).toMatch(/^Only/);
  for (const id of ['space-set:language:xx', 'set:language:xx', 'set:language:DE-at'])
    expect((await ann.click(id)).text).toMatch(/isn't a setting/);
  expect(await store.get(refs.player().key)).toBeUndefined();
});
