import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/app/races/record.ts';
import { DAY, HOUR, MINUTE } from '../../src/app/time.ts';
import { createLocalSolver } from '../../src/solver/local.ts';
import { dump, START } from '../support/bot.ts';
import { pressAll, winningLabels } from '../support/lines.ts';
import { labels, moveLabels } from '../support/player.ts';
import { labelsFor, puzzlesOf, secretRace, sprint, sprintSolver } from '../support/races.ts';
import { edit } from '../support/records.ts';
import { undecided } from '../support/solvers.ts';
import { BATCH, raceWorld } from './race-world.ts';
import { setUp } from './setup.ts';

describe('starting a race', () => {
  test('needs no option, and gives a sprint of rising length that is open ten minutes', async () => {
    const { post, race } = await raceWorld({}, { solver: createLocalSolver() });
    expect(post).toMatchObject({ private: false, text: expect.stringContaining('3 minutes') });
    expect(labels(post)).toEqual(['Join', 'Results']);
    expect(race.closesAt).toBe(START + 10 * MINUTE);
    const lengths = puzzlesOf(race).map(({ moves }) => moves);
    expect(lengths).toEqual(lengths.toSorted());
    expect([lengths.length, lengths[0], lengths.at(-1)]).toEqual([20, 2, 6]);
  }, 60_000);

  test.each([
    ['10', 10 * MINUTE],
    ['45m', 45 * MINUTE],
    ['for 2 Hours', 2 * HOUR],
    ['1h30', 90 * MINUTE],
    ['2 Stunden', 120 * MINUTE],
    ['30分', 30 * MINUTE],
    ['1時間30分', 90 * MINUTE],
    ['45 мин.', 45 * MINUTE],
    ['2 heures', 120 * MINUTE],
    ['90 minutos', 90 * MINUTE],
    ['1.5h', 90 * MINUTE],
    ['an hour', HOUR],
    ['a day', DAY],
    ['duration:1d', DAY],
  ])('reads "%s" as its duration', async (typed, ms) => {
    const { ann, store } = await setUp({ solver: sprintSolver() });
    await ann.type(`race ${typed}`);
    expect((await secretRace(store)).closesAt).toBe(START + ms);
  });

  test.each([
    ['9m', '10 minutes to a day'],
    ['25h', '10 minutes to a day'],
    ['-20m', '10 minutes to a day'],
    ['soon', '10 minutes to a day'],
    ['@Ann', 'A duel takes two'],
    ['@Nobody', "I don't know who"],
  ])('refuses "%s" in private, and stores nothing', async (typed, why) => {
    const { ann, store } = await setUp({ solver: sprintSolver() });
    const answer = await ann.type(`race ${typed}`);
    expect(answer).toMatchObject({ private: true, text: expect.stringContaining(why) });
    expect(await dump(store, 'race')).toEqual({});
  });

  test('says so when the solver is busy', async () => {
    const { ann } = await setUp({ solver: undecided });
    for (const form of ['sprint', 'deal'])
      expect((await ann.run('race', { form })).text).toContain("couldn't prepare a race");
  });

  test('keeps to the limit of a channel, even when many ask at once', async () => {
    const { ann, chat, pass } = await setUp({ solver: sprintSolver() });
    await Promise.all(Array.from({ length: 8 }, (_, at) => chat.join(`P${at}`).run('race')));
    expect(chat.room().filter(({ only }) => !only)).toHaveLength(LIMITS.openInChannel);
    expect((await ann.run('race')).text).toContain('5 races open');
    expect((await chat.join('Ann', { channel: 'other' }).run('race')).private).toBe(false);
    await pass(10 * MINUTE);
    expect((await ann.run('race')).private).toBe(false);
  });

  test('turns away a player when it is full, but not one who is in it', async () => {
    const { ann, bob, post, store, ref } = await raceWorld();
    await ann.press('Join', post);
    await edit(store, ref, ({ runners }) => {
      while (runners.length < LIMITS.runners) runners.push(`P${runners.length}`);
    });
    expect((await bob.press('Join', post)).text).toContain('full, with 100 players');
    expect((await ann.press('Join', post)).text).toContain('Turn a card');
  });
});

describe('a sprint', () => {
  test('gives everyone the same cards in private, with no star, hint or undo', async () => {
    const { ann, chat, post } = await raceWorld();
    const [first, second] = [
      await ann.press('Join', post),
      await chat.join('Cat').press('Join', post),
    ];
    expect([first.private, second.private]).toEqual([true, true]);
    expect(first.main.picture!.alt).toBe(second.main.picture!.alt);
    expect(labels(first.main)).toEqual([...moveLabels(first.main), 'Skip']);
    expect(JSON.stringify(first.main.buttons)).not.toContain('⭐');
    const stem = first.main.buttons[0].id.replace(/[^:]+$/, '');
    for (const verb of ['hint', 'undo', 'restart', 'review', 'rewind', 'play-out'])
      expect((await ann.click(stem + verb, first.main)).text, verb).toContain('Play one of');
  });

  test('starts its clock at the first move, and checks it at each', async () => {
    const { ann, post, race, clock } = await raceWorld();
    await ann.press('Join', post);
    clock.now += 5 * MINUTE;
    expect((await sprint(ann, race, ['solve'])).text).toMatch(/3:00 left · 1 solved\n✅/);
    const [first, last] = labelsFor(puzzlesOf(race)[1], 'solve');
    clock.now += 3 * MINUTE - 1;
    expect((await ann.press(first)).text).toContain('0:01 left');
    clock.now += 1;
    const late = await ann.press(last);
    expect(late.text).toMatch(/· 1 solved\nTime's up!/);
    expect(labels(late.main)).toEqual(['Results', 'Casual game']);
  });

  test('brings the next puzzle after a miss, and counts a double tap once', async () => {
    const { ann, run } = await raceWorld();
    const { main } = await run(ann, 'miss');
    expect(main.text).toMatch(/0 solved · 1 missed\n❌/);
    await ann.press('Skip', main);
    await ann.press('Skip', main);
    expect((await ann.reread(main)).text).toContain('2 missed');
  });

  test('takes typed moves', async () => {
    const { ann, post, race } = await raceWorld();
    await ann.press('Join', post);
    const moves = labelsFor(puzzlesOf(race)[0], 'solve').join(', ');
    expect(await ann.run('move', { moves })).toMatchObject({
      private: true,
      text: expect.stringContaining('1 solved'),
    });
  });

  test('ranks by puzzles solved and then by fewest misses, and ends with a picture', async () => {
    const { ann, bob, chat, post, run, pass, board } = await raceWorld();
    await run(ann, 'solve', 'miss', 'solve');
    await run(bob, 'solve', 'solve');
    await run(chat.join('Cat'), 'skip', 'solve', 'solve');
    await run(chat.join('Dan'), 'solve');
    await chat.join('Eve').press('Join', post);
    await pass(BATCH);
    expect(board().text).toMatch(/#1 Bob · 2 solved · playing\n[^]*Eve · ready$/);
    await pass(10 * MINUTE);
    expect(board().text.split('\n')).toEqual([
      '🏁 Sprint · finished · 4 players',
      '🏆 Bob wins!',
      '#1 Bob · 2 solved',
      '#2 Ann · 2 solved · 1 missed',
      '#2 Cat · 2 solved · 1 missed',
      '#4 Dan · 1 solved',
    ]);
    expect(board().picture).toBeDefined();
    expect(labels(board())).toEqual(['Rematch', 'Solutions', 'Results']);
    expect((await ann.run('board')).text).toContain('Joint 2nd of 4');
  });

  test('that began just before the close has its full time, and no other may begin', async () => {
    const { ann, bob, chat, post, race, pass, board } = await raceWorld();
    for (const player of [ann, bob]) await player.press('Join', post);
    await pass(10 * MINUTE - 1);
    await sprint(ann, race, ['solve']);
    await pass(2 * MINUTE);
    expect((await bob.press('Skip')).text).toContain('closed before your first move');
    const late = await chat.join('Cat').press('Join', post);
    expect([labels(late.main), labels(board())]).toEqual([[], ['Results']]);
    expect(board().text).not.toContain('Anyone can join');
    expect((await pressAll(ann, labelsFor(puzzlesOf(race)[1], 'solve'))).text).toContain(
      '2 solved',
    );
    await pass(MINUTE + BATCH);
    expect(board().text).toMatch(/no winner\.\n#1 Ann · 2 solved$/);
  });

  test('that nobody played says so, with no picture', async () => {
    const { pass, board } = await raceWorld();
    await pass(10 * MINUTE + BATCH);
    expect(board()).toMatchObject({ picture: undefined, text: expect.stringMatching(/Nobody/) });
  });
});

describe('a race through one deal', () => {
  async function dealWorld() {
    const world = await raceWorld({ form: 'deal' });
    const number = world.race.cards.form === 'deal' ? world.race.cards.deal : '';
    for (const player of [world.ann, world.bob]) await player.press('Join', world.post);
    return { ...world, number, line: await winningLabels(number) };
  }

  test('counts undone moves, and ranks wins above cards home', async () => {
    const { ann, bob, chat, post, line, number, pass, board } = await dealWorld();
    await pressAll(ann, [line[0], 'Undo', ...line]);
    const won = await pressAll(bob, line);
    expect(won.text).toContain('1st of 2 so far');
    const cat = chat.join('Cat');
    await cat.press('Join', post);
    await cat.giveUp();
    await pass(HOUR + BATCH);
    const [, bobs, anns] = /#1 Bob · (\d+) moves\n#2 Ann · (\d+) moves\n#3 Cat · \d+ cards? home/
      .exec(board().text)!
      .map(Number);
    expect(anns).toBeGreaterThan(bobs);
    expect(board().text).toContain(`It was deal ${number}.`);
    expect((await bob.press('Solution', board())).main.picture).toBeDefined();
    await ann.press('Results', board());
    await ann.press('My board');
    expect((await ann.press('Replay')).text).toContain(`${anns} moves`);
  });

  test('has no help of any kind until it ends, and then is like any other game', async () => {
    const { ann, bob, line, pass } = await dealWorld();
    await pressAll(ann, line);
    await pressAll(bob, line.slice(0, 8));
    const refusesAll = async (player: typeof ann, stem: string) => {
      for (const verb of ['hint', 'review', 'rewind', 'rewind.0', 'show.0', 'play-on', 'play-out'])
        expect((await player.click(stem + verb)).text, verb).toMatch(/race has ended|is over/);
    };
    const stemOf = (id: string, later = 0) => {
      const [name, race, game, revision] = id.split(':');
      return `${name}:${race}:${game}:${Number(revision) + later}:`;
    };
    const { id } = bob.current.buttons[0];
    expect(labels(bob.current)).not.toContain('Hint');
    await refusesAll(bob, stemOf(id));
    expect(labels((await bob.giveUp()).main)).toEqual(['Results', 'Casual game']);
    await refusesAll(bob, stemOf(id, 1));
    expect(labels(ann.current)).toEqual(['Results', 'Casual game']);
    expect((await ann.type('review')).main.picture).toBeUndefined();

    await pass(HOUR + BATCH);
    const after = (await bob.run('board')).main;
    await bob.press('Play on', after);
    expect((await bob.press('Hint')).text).toContain('Hint');
    await ann.run('board');
    expect((await ann.press('Review')).main.picture).toBeDefined();
  });

  test('ranks no move that comes after the close, though no tick has run', async () => {
    const { ann, bob, line, clock, pass, board } = await dealWorld();
    await bob.press(line[0]);
    await ann.press(line[0]);
    clock.now += HOUR;
    expect((await ann.press(line[1])).text).toContain("isn't ranked");
    await pressAll(ann, line.slice(2));
    await pass(BATCH);
    expect(board().text).toContain("It's a tie.");
  });
});

describe('a duel', () => {
  const WIN = ['solve', 'solve', 'solve', 'solve'] as const;
  const LOSE = ['solve', 'skip', 'skip', 'skip'] as const;

  test('is for its two players, and ends once both have finished', async () => {
    const { ann, bob, chat, post, run, pass, board } = await raceWorld({ opponent: '<@Bob>' });
    expect(post.text).toContain('Ann challenges Bob.');
    const cat = chat.join('Cat');
    expect((await cat.press('Join', post)).text).toContain('between two others');
    expect((await run(ann, ...WIN)).text).toContain('That was the last puzzle!');
    await run(bob, 'solve');
    await pass(BATCH);
    expect(board().text).not.toContain('finished');
    await pass(3 * MINUTE);
    expect(board().text).toMatch(/🏆 Ann wins![^]*Duels won: Ann 1–0 Bob/);
    expect((await cat.press('Rematch', board())).text).toContain('between two others');
  });

  test("keeps the pair's score, and two presses of Rematch start one race", async () => {
    const { ann, bob, store, run, pass, board } = await raceWorld({ opponent: '<@Bob>' });
    await run(ann, ...WIN);
    await run(bob, ...LOSE);
    await pass(BATCH);
    let result = board();
    for (const [anns, bobs, score] of [
      [LOSE, LOSE, 'Bob 0–1 Ann'],
      [LOSE, WIN, 'Bob 1–1 Ann'],
    ] as const) {
      const post = (await bob.press('Rematch', result)).main;
      expect(post.text).toContain('Bob challenges Ann.');
      expect((await ann.press('Rematch', result)).private).toBe(true);
      await bob.press('Join', post);
      const race = await secretRace(store);
      await sprint(ann, race, anns);
      await sprint(bob, race, bobs);
      await pass(BATCH);
      result = await bob.reread(post);
      expect(result.text).toContain(score);
    }
    expect(Object.keys(await dump(store, 'race:'))).toHaveLength(3);
  });

  test('that one player never ran changes no score', async () => {
    const { ann, run, pass, board } = await raceWorld({ opponent: '<@Bob>' });
    await run(ann, ...WIN);
    await pass(10 * MINUTE + BATCH);
    expect(board().text).toContain('no winner');
    expect(board().text).not.toContain('Duels won');
  });
});
