import { describe, expect, test } from 'vitest';
import { isReadable, RECORD_TYPES } from '../../src/app/index.ts';
import { CONTROLS, readControl } from '../../src/app/reading/controls.ts';
import { DAY } from '../../src/app/time.ts';
import { dump } from '../support/bot.ts';
import { fixture } from '../support/fixtures.ts';
import { GENERAL, refs } from '../support/records.ts';
import { setUp } from './setup.ts';

// Never regenerate a sample: it stands for what a release has stored and sent.
const SAMPLES = [
  'records-v1.json',
  'paused-v1.json',
  'records-v2.json',
  'upkeep-v1.json',
  'races-v1.json',
  'league-v1.json',
  'puzzles-v1.json',
  'check-v1.json',
  'daily-puzzles-v1.json',
].map((name) => JSON.parse(fixture(name)));
const [VERSION_1, PAUSED, VERSION_2] = SAMPLES;

async function restore(sample: any) {
  const boardUrl = sample === VERSION_2 ? 'https://yukon.example/play' : undefined;
  const world = await setUp({ clock: { now: sample.now }, seed: 'later', boardUrl });
  for (const [key, save] of Object.entries(sample.records)) {
    await world.store.update(key, () => ({ save, result: undefined }));
  }
  return world;
}

const kindOf = (key: string): string => key.split(':')[0];

describe('the samples', () => {
  const records = SAMPLES.flatMap((sample) => Object.entries<any>(sample.records));

  test.each(RECORD_TYPES)('hold every version of a $name record', (format: any) => {
    const kind = format.name;
    const versions = records.filter(([key]) => kindOf(key) === kind).map(([, { v }]) => v);
    const latest = format.schema.shape.v.value;
    expect(format.migrations ?? []).toHaveLength(latest - 1);
    expect(new Set(versions)).toEqual(new Set(Array.from({ length: latest }, (_, at) => at + 1)));
  });

  test('can all be read', () => {
    expect(records.filter(([key, value]) => !isReadable(key, value))).toEqual([]);
  });

  test('hold every kind of button', () => {
    const buttons: string[] = SAMPLES.flatMap((sample) => sample.buttons ?? []);
    expect(new Set(buttons.map(kindOf))).toEqual(new Set(Object.keys(CONTROLS)));
  });
});

describe('what version 1 stored', () => {
  const sample = VERSION_1;
  const restored = () => restore(sample);

  test('opens whole', async () => {
    const { ann, bob, chat } = await restored();
    await ann.run('help');
    expect((await ann.click(sample.redo)).text).toContain('Alaska deal 617 · 1 move');
    await ann.press('More');
    expect((await ann.press('Previous game')).main.text).toContain('Deal 1 · 1 move');
    expect((await ann.run('settings')).text).toContain('Deck: four-colour');
    expect((await ann.run('stats')).text).toMatch(/Played: 4 · Won: 3 .* Current streak: 2/);
    expect((await ann.run('leaderboard', { period: 'all' })).text).toContain(
      '#1 Ann (you) · 42 points · 2 wins',
    );
    expect((await ann.run('admin status')).text).toContain('09:00 Europe/Berlin');
    expect((await bob.run('board')).main.text).toContain('Bob made the last move');
    expect((await ann.click('credits:k3w8tq52ax:1')).text).toContain('Someone 1 move');
    expect((await bob.run('daily')).main.text).toContain('1 move · assisted');
    await bob.press('More');
    expect((await bob.press('Casual game')).main.text).toContain('Challenge: Ann won');
    expect((await chat.join('Cat').run('daily')).text).toContain("isn't ranked");
  });

  test('is all readable to the tick and the sweep, which keep it', async () => {
    const { chat, store, pass } = await restored();
    await pass(DAY);
    expect(JSON.stringify(chat.posts().at(-1))).toContain('Channel streak: 2 days');
    const kept = Object.keys(sample.records).filter((key) => !key.startsWith('visit'));
    expect(Object.keys(await dump(store))).toEqual(expect.arrayContaining(kept));
  });

  test.each(sample.buttons as string[])('has a button %s that is still understood', (id) => {
    expect(readControl(id)).toBeDefined();
  });

  test("has a daily whose par is not called the coach's", async () => {
    const { ann } = await restored();
    await ann.run('help');
    const { text } = await ann.click('attempt:general:2027-01-05');
    expect(text).toContain('You won');
    expect(text).not.toContain('coach');
  });

  test('keeps the reason for a pause, as a code', async () => {
    const { chat, store, pass } = await restore(PAUSED);
    const key = refs.channel({ ...GENERAL, channel: 'locked' }).key;
    const { remedy } = PAUSED.records[key].schedule.paused;
    const admin = chat.join('Ann', { channel: 'locked', admin: true });
    expect((await admin.run('admin status')).text).toContain(`paused. ${remedy}`);
    await pass(DAY);
    expect(chat.posts({ channel: 'locked' })).toHaveLength(1);
    expect(JSON.stringify(await store.get(key))).not.toContain(remedy);
  });
});

describe('what version 2 stored', () => {
  test('opens whole', async () => {
    const { ann, bob, store } = await restore(VERSION_2);
    expect((await ann.run('games')).text).toMatch(
      /Alaska 617 · in play, 1 move\nDeal 21 \(1\) · gave up with 2 cards home\nDeal 21 \(2\) · won in 60/,
    );
    expect((await ann.run('stats')).text).toMatch(/Played: 3 · Won: 2 [^]*Easy 1 ·[^]*76%/);
    expect((await ann.run('leaderboard', { period: 'all' })).text).toMatch(
      /#1 Ann \(you\) · 32 points[^]*#2 Bob · 4 points/,
    );
    expect((await ann.run('admin status')).text).toMatch(/10:00 UTC[^]*Alaska[^]*1 player/);
    expect((await bob.run('board')).main.text).toContain('Ann made the last move');
    expect((await bob.run('daily')).main.text).toContain('par 54 · 1 move · assisted');
    expect((await bob.click('my-game')).main.text).toContain('beat a win in 60 moves');
    expect((await bob.run('remind')).text).toContain('already on');
    expect(Object.keys(await dump(store))).toEqual(
      expect.arrayContaining(Object.keys(VERSION_2.records)),
    );
  });

  test('is all readable to the tick and the sweep, which keep what is not yet due', async () => {
    const { chat, store, pass } = await restore(VERSION_2);
    await pass(DAY);
    expect(chat.posts()).toHaveLength(1);
    const kept = Object.keys(VERSION_2.records).filter((key) => !/^(visit|alarm|pass):/.test(key));
    expect(Object.keys(await dump(store))).toEqual(expect.arrayContaining(kept));
  });

  test('has buttons that are all answered', async () => {
    const { ann, bob } = await restore(VERSION_2);
    for (const id of VERSION_2.buttons as string[]) {
      const player = id.includes(':Bob:') ? bob : ann;
      await player.run('help');
      expect(readControl(id), id).toBeDefined();
      expect((await player.click(id)).text, id).toMatch(/^(?![^]*(Sorry|know that button))./);
    }
  });
});

test('a puzzle that version 1 stored is resumed, with its rating', async () => {
  const { ann } = await restore(JSON.parse(fixture('puzzles-v1.json')));
  expect((await ann.run('puzzle')).text).toMatch(
    /2 moves left · try 2 of 3 .* \(−\d+\)[^]*column 5/,
  );
  expect((await ann.run('stats')).text).toContain('1 of 2 solved on the first try');
});

test('a day of puzzles that version 1 stored opens whole', async () => {
  const sample = JSON.parse(fixture('daily-puzzles-v1.json'));
  const { ann } = await restore(sample);
  expect((await ann.run('daily')).text).toContain('Puzzle 2 of 3 · try 2 of 3');
  expect((await ann.run('leaderboard', { period: 'yesterday' })).text).toContain('30 points');
  expect((await ann.click(sample.buttons.at(-1))).text).toContain('Solution: 10♦ → J♠');
});

test('the first races and invitations that were stored open whole', async () => {
  const sample = JSON.parse(fixture('races-v1.json'));
  const { bob, pass } = await restore(sample);
  await bob.run('help');
  const said: string[] = [];
  for (const id of sample.buttons as string[]) said.push((await bob.click(id)).text);
  expect(said.join('\n')).toMatch(
    /Race · par \d+ · 3 moves[^]*Bob 0–1 Ann[^]*Solution[^]*Bob · gave up/,
  );
  await pass(DAY);
  expect((await bob.click('race-results:u19sz2exgn')).text).toContain(
    '#1 Ann · 3 solved · 1 missed',
  );
});
