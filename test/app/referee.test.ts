import { describe, expect, test } from 'vitest';
import { NEW_PLAYER } from '../../src/app/core/player.ts';
import type { Game } from '../../src/app/core/stored-game.ts';
import { dailyRules } from '../../src/app/daily/house-rules.ts';
import { newGame } from '../../src/app/play/game.ts';
import { type HouseRules, judge } from '../../src/app/play/referee.ts';
import { type Action, type Stamp, VERBS } from '../../src/app/reading/actions.ts';
import { tableRules } from '../../src/app/table/house-rules.ts';
import { HOUR } from '../../src/app/time.ts';
import { begin } from '../../src/engine/history.ts';
import { parseMove, readPosition } from '../../src/engine/notation.ts';

const ALONE: HouseRules = { automatic: true, allowsFullHelp: true };
const FRESH = newGame({ number: 1n, rules: 'yukon' }, { id: 'g', automatic: true, now: 0 });

const move = (text: string): Action => ({ verb: 'move', move: parseMove(text)! });
const typed = (text: string): Action => ({ verb: 'typed', text, vocabularies: [{}] });
const after = (game: Game, action: Action, house = ALONE): Game =>
  (judge(game, house, { action }, 0) as any).game;

const MOVED = after(FRESH, typed('as 2h'));
const UNDONE = after(MOVED, { verb: 'undo' });
const GIVEN_UP = after(MOVED, { verb: 'give-up' });
const ENDGAME = { ...FRESH, history: begin(readPosition('qs KS /-/-/-/-/-/-'), 'yukon', false) };
const DECIDED = after(ENDGAME, move('KS>2'), { automatic: false });
const WON = after(DECIDED, { verb: 'finish' });

/** A ruling in one word: its objection, question or first event, or else what became of it. */
function verdict(game: Game, house: HouseRules, action: Action, seen?: Stamp): string {
  const ruling = judge(game, house, { action, seen }, 0);
  if (ruling.kind === 'declined') return ruling.objection.code;
  if (ruling.kind === 'asked') return ruling.question.question;
  if (ruling.kind === 'needs-solver') return 'solver';
  return ruling.events[0]?.code ?? (ruling.game ? 'changed' : 'same');
}

/** For undo, redo, restart, give-up, play-on, finish, hint, rewind and review, as buttons. */
const verdicts = (game: Game, house: HouseRules): string =>
  VERBS.filter((verb) => verb !== 'play-out')
    .map((verb) => verdict(game, house, { verb }, { game: game.id, revision: game.revision }))
    .join(' ');

describe('the referee', () => {
  test.each([
    [
      'fresh',
      FRESH,
      'nothing-to-undo nothing-to-redo changed changed same cannot-finish solver solver solver',
    ],
    [
      'moved',
      MOVED,
      'changed nothing-to-redo restarted changed same cannot-finish solver solver solver',
    ],
    [
      'undone',
      UNDONE,
      'nothing-to-undo changed changed changed same cannot-finish solver solver solver',
    ],
    [
      'given up',
      GIVEN_UP,
      'game-over game-over restarted game-over changed game-over game-over solver solver',
    ],
    [
      'decided',
      DECIDED,
      'changed nothing-to-redo restarted played same played solver solver solver',
    ],
    ['won', WON, `${'game-over '.repeat(8)}solver`],
  ])('rules on every verb in a game that is %s', (_, game, expected) => {
    expect(verdicts(game, ALONE)).toBe(expected);
  });

  test('steps one turn at a time, and restarts or plays on a game that was given up', () => {
    expect([UNDONE, after(UNDONE, { verb: 'redo' })].map((each) => each.history.cursor)).toEqual([
      0, 1,
    ]);
    expect(after(GIVEN_UP, { verb: 'restart' })).toMatchObject({
      gaveUp: false,
      history: { cursor: 0 },
    });
    expect(after(GIVEN_UP, { verb: 'play-on' })).toMatchObject({
      gaveUp: false,
      history: { cursor: 1 },
    });
    expect(verdict(after(DECIDED, { verb: 'undo' }), ALONE, { verb: 'give-up' })).toBe(
      'already-won',
    );
    expect(verdict(FRESH, ALONE, move('KD>F'))).toBe('bad-move');
  });

  test.each([
    ['the same action, just before', 'undo', 'g', 1, false, 'repeated'],
    ['another action', 'restart', 'g', 1, false, 'out-of-date'],
    ['an older revision', 'undo', 'g', 0, false, 'out-of-date'],
    ['another game', 'undo', 'h', 1, false, 'out-of-date'],
    ['another game at this revision', 'redo', 'h', 2, false, 'out-of-date'],
    ["someone else's action", 'undo', 'g', 1, true, 'out-of-date'],
    ['the latest revision', 'redo', 'g', 2, true, 'changed'],
  ] as const)('knows a button for %s', (_, verb, game, revision, changedByAnother, expected) => {
    const house = { ...ALONE, changedByAnother };
    expect(verdict(UNDONE, house, { verb }, { game, revision })).toBe(expected);
  });

  test.each([
    ['g', true, true],
    ['g', false, false],
    ['h', true, false],
  ])(
    'blames another player only for a change to the same game',
    (game, changedByAnother, byAnother) => {
      const submission = { action: { verb: 'undo' }, seen: { game, revision: 0 } } as const;
      expect(judge(UNDONE, { ...ALONE, changedByAnother }, submission, 0)).toMatchObject({
        events: [{ byAnother }],
      });
    },
  );

  test('answers a second tap on Review again, and tells two moves apart', () => {
    const solved = { changes: { assisted: true } };
    const tap = { action: { verb: 'review' }, seen: { game: 'g', revision: 1 } } as const;
    const reviewed = (judge(MOVED, ALONE, tap, 0, solved) as any).game;
    expect(reviewed.assisted).toBe(true);
    expect(verdict(reviewed, ALONE, { verb: 'review' }, { game: 'g', revision: 1 })).toBe('solver');
    const tapped = after(ENDGAME, move('KS>2'), { automatic: false });
    const again = (text: string) => verdict(tapped, ALONE, move(text), { game: 'g', revision: 0 });
    expect([again('KS>2'), again('KS>3')]).toEqual(['repeated', 'out-of-date']);
  });

  test('a kind of game that does not say that it is unranked gets no help with its result', () => {
    const house = { automatic: true };
    expect(judge(WON, house, { action: { verb: 'review' } }, 0)).toMatchObject({
      inquiry: { allowsFullHelp: false },
    });
    expect(verdict(WON, house, { verb: 'rewind', at: 0 })).toBe('game-over');
    expect(verdict(MOVED, house, { verb: 'rewind', at: 0 })).toBe('not-offered');
    expect(verdict(WON, ALONE, { verb: 'rewind', at: 0 })).toBe('practice-began');
  });

  test('asks the solver for what was wanted, and finishes in one step', () => {
    const hint = judge(MOVED, ALONE, { action: { verb: 'hint' } }, 0);
    expect(hint).toMatchObject({ inquiry: { verb: 'hint' } });
    expect(verdict(after(DECIDED, { verb: 'finish' }), ALONE, { verb: 'undo' })).toBe('game-over');
  });

  test('rewinds to a given moment without the solver', () => {
    expect(after(MOVED, { verb: 'rewind', at: 0 })).toMatchObject({
      assisted: true,
      history: { cursor: 0 },
    });
  });

  test('reads typed moves in a second language only if the first cannot', () => {
    const vocabularies = [{}, { onto: ['auf'] }] as const;
    expect(verdict(FRESH, ALONE, { verb: 'typed', text: 'as auf 2h', vocabularies })).toBe(
      'played',
    );
    expect(verdict(FRESH, ALONE, typed('as auf 2h'))).toBe('bad-move');
    const misspelt = {
      verb: 'typed',
      text: 'as auf hertz',
      vocabularies: [{ onto: ['auf'] }, {}],
    } as const;
    expect(JSON.stringify(judge(FRESH, ALONE, { action: misspelt }, 0))).not.toContain('auf"');
    const reversed = [{ onto: ['auf'] }, {}] as const;
    const action = { verb: 'typed', text: 'as auf 3d', vocabularies: reversed } as const;
    expect(judge(FRESH, ALONE, { action }, 0)).toMatchObject({
      objection: { problem: { code: 'no-fit' } },
    });
  });
});

describe("a daily's house rules", () => {
  const open = { closesAt: 1, serial: 1 };
  const rules = (game: Game, terms?: typeof open & { hints?: boolean }) =>
    dailyRules(game, NEW_PLAYER.settings, terms);

  test.each([
    [
      'in play',
      MOVED,
      open,
      'changed nothing-to-redo restarted give-up-daily same cannot-finish first-hint first-hint review-waits',
    ],
    [
      'assisted',
      { ...MOVED, assisted: true },
      open,
      'changed nothing-to-redo restarted give-up-daily same cannot-finish solver solver review-waits',
    ],
    [
      'without hints',
      MOVED,
      { ...open, hints: false },
      'changed nothing-to-redo restarted give-up-daily same cannot-finish hints-off hints-off review-waits',
    ],
    [
      'given up',
      GIVEN_UP,
      open,
      'game-over game-over attempt-over game-over attempt-over game-over game-over attempt-over solver',
    ],
    [
      'decided',
      DECIDED,
      open,
      'changed nothing-to-redo restarted played same played first-hint first-hint solver',
    ],
    ['closed', GIVEN_UP, undefined, verdicts(GIVEN_UP, ALONE)],
  ])('for a game that is %s', (_, game, terms, expected) => {
    expect(verdicts(game, rules(game, terms))).toBe(expected);
  });

  test('go ahead once a question is answered', () => {
    const action = { verb: 'give-up', confirmed: true } as const;
    expect(after(MOVED, action, rules(MOVED, open)).gaveUp).toBe(true);
    expect(verdict(MOVED, rules(MOVED, open), { ...action, confirmed: false })).toBe(
      'give-up-daily',
    );
  });

  test('refuse a typed move with a card that the line itself turns, until the close', () => {
    const line = typed('as 2h, 10c jd');
    expect([open, undefined].map((terms) => verdict(FRESH, rules(FRESH, terms), line))).toEqual([
      'bad-move',
      'played',
    ]);
    expect(verdict(FRESH, ALONE, line)).toBe('played');
  });

  test("follow the player's choice of automatic moves", () => {
    const manual = dailyRules(ENDGAME, { ...NEW_PLAYER.settings, automatic: 'off' }, open);
    expect([manual.automatic, rules(ENDGAME, open).automatic]).toEqual([false, true]);
  });
});

describe("a table's house rules", () => {
  const table = { starter: 'Bob', movers: ['Cat'], lastActor: 'Cat', settings: {} } as any;
  const STRANGER =
    'not-your-undo nothing-to-redo needs-authority needs-authority needs-authority cannot-finish hint-table needs-authority solver';
  const IN_CHARGE =
    'not-your-undo nothing-to-redo restart-table end-table same cannot-finish hint-table rewind-table solver';
  const rules = (game: Game, user: string, isAdmin = false, hours = 0) =>
    tableRules(table, { ...game, touchedAt: HOUR }, { user, isAdmin, now: (hours + 1) * HOUR });

  test.each([
    ['a stranger', 'Dan', false, 23.9, STRANGER],
    ['the last mover', 'Cat', false, 0, STRANGER.replace('not-your-undo', 'changed')],
    ['the starter', 'Bob', false, 0, IN_CHARGE],
    ['an admin', 'Ann', true, 0, IN_CHARGE],
    ['a stranger after a day of silence', 'Dan', false, 24, IN_CHARGE],
  ])('for %s', (_, user, isAdmin, hours, expected) => {
    expect(verdicts(MOVED, rules(MOVED, user, isAdmin, hours))).toBe(expected);
    expect(rules(MOVED, user)).toMatchObject({ automatic: true, changedByAnother: user !== 'Cat' });
  });

  test('keep an undone move for its maker', () => {
    expect(verdicts(UNDONE, rules(UNDONE, 'Cat'))).toMatch(/^nothing-to-undo changed /);
    expect(verdicts(UNDONE, rules(UNDONE, 'Bob'))).toMatch(
      /^nothing-to-undo not-your-redo restart-table /,
    );
  });
});
