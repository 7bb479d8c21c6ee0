import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test, vi } from 'vitest';
import { Postponed } from '../../src/app/contract/postponed.ts';
import { runs } from '../../src/app/races/record.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/app/time.ts';
import { createBot, dump } from '../support/bot.ts';
import { shown } from '../support/memory-chat.ts';
import { labels, moveLabels } from '../support/player.ts';
import { labelsFor, puzzlesOf, sprintSolver } from '../support/races.ts';
import { damage, GENERAL } from '../support/records.ts';
import { BATCH, forget, raceWorld } from './race-world.ts';
import { setUp } from './setup.ts';

const CLOSED = 10 * MINUTE + BATCH;

describe("a race's message", () => {
  test('is edited by no move, and at most once in ten seconds however many play', async () => {
    const { ann, chat, message, run, pass, board } = await raceWorld();
    const edit = vi.spyOn(chat, 'edit');
    await run(ann, 'solve');
    expect(edit).not.toHaveBeenCalled();
    for (let second = 0; second < 30; second++) {
      await run(chat.join(`P${second}`), 'skip');
      await pass(SECOND);
    }
    expect(board().text).toMatch(/31 players[^]*…and 21 others$/);
    await pass(MINUTE);
    expect(message.edits).toBe(3);
    const own = await chat.join('P29').press('Results', board());
    expect(own.text).toContain('#2 P29 (you)');
    expect(chat.posts()).toEqual([]);
  });

  test('that may not be edited still has a button for the results', async () => {
    const { ann, bob, chat, post, run, pass, board } = await raceWorld();
    chat.refusals.set('general', { refused: 'forbidden', remedy: 'grant-permissions' });
    await run(ann, 'solve');
    await run(bob, 'skip');
    await pass(CLOSED);
    expect(board().text).toBe(post.text);
    const results = await ann.press('Results', post);
    expect(results).toMatchObject({ private: true, text: expect.stringContaining('Ann wins') });
    expect(results.main.picture).toBeDefined();
    expect((await bob.press('Results', post)).main.picture).toBeUndefined();
    expect((await chat.join('Cat').press('Join', post)).text).toContain('Ann wins');
    expect((await ann.press('Rematch', results.main)).private).toBe(false);
  });

  test.each([new Postponed(), new Error('Offline')])('is edited later after %s', async (error) => {
    const { ann, chat, run, pass, board } = await raceWorld({}, { expectsProblems: true });
    await run(ann, 'solve');
    vi.spyOn(chat, 'edit').mockRejectedValueOnce(error);
    await pass(CLOSED);
    await pass(30 * SECOND);
    expect(board().text).toContain('finished');
  });

  test('ends up right though a slow edit lands on top of the result', async () => {
    const { ann, chat, run, pass, board } = await raceWorld();
    await run(ann, 'solve');
    const edit = chat.edit.bind(chat);
    vi.spyOn(chat, 'edit').mockImplementationOnce(async (...call) => {
      await pass(CLOSED);
      expect(board().text).toContain('finished');
      return edit(...call);
    });
    await pass(BATCH);
    await pass(SECOND);
    expect(board().text).toContain('finished');
  });

  test('that could not be posted leaves no race behind', async () => {
    const { app, store } = await setUp({ solver: sprintSolver(), expectsProblems: true });
    const fail = () => Promise.reject(new Error('Offline'));
    await app.handle(
      { place: GENERAL, user: 'Ann', input: { kind: 'text', text: 'race' } },
      { reply: fail, replace: fail, isAdmin: fail },
    );
    expect(await dump(store, 'race:')).toEqual({});
  });
});

test("two replicas end a duel once, and count it once in the pair's score", async () => {
  const world = await raceWorld({ opponent: '<@Bob>' });
  const { ann, bob, chat, store, clock, app, message, post, run, board } = world;
  await run(ann, 'solve');
  const other = await createBot({ store, clock, seed: 'other' });
  chat.connect(other.app);
  await run(bob, 'skip');
  clock.now += 3 * MINUTE + BATCH;
  await Promise.all([app.tick(), other.app.tick(), ann.press('Results', post)]);
  clock.now += BATCH;
  await Promise.all([app.tick(), other.app.tick()]);
  expect(board().text).toContain('Ann 1–0 Bob');
  expect([message.edits, other.problems]).toEqual([1, []]);
});

test('a move that is being saved as the race ends cannot change the result', async () => {
  const { ann, bob, race, store, run, pass, board } = await raceWorld();
  await run(bob, 'solve');
  await run(ann, 'solve');
  const [first, last] = labelsFor(puzzlesOf(race)[1], 'solve');
  await ann.press(first);
  // The move is judged in time, and the race ends before it is written. As in the store, that
  // verdict stands unless a record that it writes has changed.
  const updateAll = store.updateAll.bind(store);
  let hasEnded = false;
  vi.spyOn(store, 'updateAll').mockImplementation(async (keys, decide) => {
    const values = await store.getMany(keys);
    const before = new Map(keys.map((key, at) => [key, values[at]]));
    const early = decide(before);
    const written = [...(early.writes?.keys() ?? [])];
    if (hasEnded || !written.some((key) => key.startsWith('run:'))) return updateAll(keys, decide);
    hasEnded = true;
    await pass(CLOSED);
    return updateAll(keys, (current) =>
      written.every((key) => isDeepStrictEqual(current.get(key), before.get(key)))
        ? early
        : decide(current),
    );
  });
  expect((await ann.press(last)).text).toMatch(/1 solved\nTime's up!\nJoint 1st of 2$/);
  await pass(BATCH);
  expect(board().text).toContain("It's a tie.");
});

test("a damaged run costs only its own player's place", async () => {
  const { ann, bob, race, store, run, pass, board } = await raceWorld(
    {},
    { expectsProblems: true },
  );
  await run(ann, 'solve');
  await run(bob, 'skip');
  await damage(store, runs.at({ ...GENERAL, race: race.id, user: 'Ann' }));
  await pass(CLOSED);
  expect(board().text).toMatch(/finished[^]*#1 Bob/);
});

test('a race is only for its channel, and follows it to a new id', async () => {
  const { app, chat, post } = await raceWorld();
  const elsewhere = chat.join('Cat', { channel: 'renamed' });
  expect((await elsewhere.press('Join', post)).text).toContain('no longer kept');
  await app.moveChannel(GENERAL, 'renamed');
  expect((await elsewhere.press('Join', post)).text).toContain('Turn a card');
});

test('a race and its runs are deleted after 30 days', async () => {
  const { ann, store, run, pass, age, board } = await raceWorld();
  await run(ann, 'solve');
  await pass(CLOSED);
  await age(31 * DAY);
  expect(Object.keys(await dump(store)).filter((key) => /race|run/.test(key))).toEqual([]);
  for (const label of labels(board()))
    expect((await ann.press(label, board())).text).toContain('no longer kept');
});

describe('forgetting', () => {
  test('takes a player out of an open race, and buys no second run', async () => {
    const { ann, bob, post, store, run, pass, board } = await raceWorld();
    await run(ann, 'solve');
    await run(bob, 'skip');
    await forget(ann);
    await pass(BATCH);
    expect(JSON.stringify([await dump(store), board()])).not.toContain('Ann');
    expect((await ann.press('Join', post)).text).toContain("You've had your turn");
    await pass(CLOSED);
    expect(Object.values(await dump(store, 'race:'))[0].forgotten).toEqual([]);
  });

  test.each([
    ['Bob', /🏆 Ann wins!\n#1 Ann · 1 solved$/],
    ['Ann', /🏆 Someone wins!\n#2 Bob · 0 solved · 1 missed$/],
  ])("%s after a duel deletes the pair's score, and moves nobody's place", async (who, result) => {
    const { ann, bob, store, message, run, pass } = await raceWorld({ opponent: '<@Bob>' });
    await run(ann, 'solve');
    await run(bob, 'skip');
    await pass(CLOSED);
    await forget(who === 'Ann' ? ann : bob);
    await pass(BATCH);
    expect(JSON.stringify([await dump(store), message.view])).not.toContain(who);
    expect(shown(message).text).toMatch(result);
  });
});

test('a starter who forgets without having joined leaves the message', async () => {
  const { ann, board, pass } = await raceWorld();
  await forget(ann);
  await pass(BATCH);
  expect(board().text).toContain('Someone has started a race');
});

test('nobody wins a sprint by solving none and waiting', async () => {
  const { ann, bob, run, post, board, pass } = await raceWorld();
  await run(ann, 'miss');
  await bob.press('Join', post);
  await bob.press(moveLabels(bob.current)[0]);
  await pass(HOUR);
  expect(board().text).toMatch(/#1 Ann · 0 solved[^]*#1 Bob · 0 solved/);
  expect(board().text).not.toContain('wins');
});

test('a sprint that is over leads back to the casual game', async () => {
  const { bob, run, pass } = await raceWorld();
  await bob.run('new', { deal: '1' });
  await run(bob, 'solve');
  await pass(HOUR);
  await bob.run('move', { moves: '5c 6h' });
  expect((await bob.press('Casual game')).main.text).toContain('Deal 1');
});
