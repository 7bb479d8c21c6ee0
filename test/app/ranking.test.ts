import { expect, test } from 'vitest';
import { addResults, pointsOf } from '../../src/app/daily/result.ts';
import { dayRow } from '../../src/app/daily/standings/periods.ts';
import {
  averageWin,
  leadersOf,
  placeOf,
  playersIn,
  playersWith,
  RankingBuilder,
} from '../../src/app/daily/standings/ranking.ts';
import fc from 'fast-check';

const result = (fields: object): any => ({
  status: 'won',
  moves: 40,
  par: 40,
  home: 52,
  ...fields,
});

test.each([
  [{}, 20],
  [{ moves: 37 }, 23],
  [{ moves: 44 }, 16],
  [{ moves: 20 }, 30],
  [{ moves: 90 }, 10],
  [{ assisted: true }, 6],
  [{ status: 'gave-up', home: 12 }, 2],
  [{ status: 'playing', home: 39 }, 5],
])('a result of %j earns %d points', (fields, points) => {
  expect(pointsOf(result(fields))).toBe(points);
});

test('totals count each kind of result, and pass over one that was struck', () => {
  const results = [{}, {}, { assisted: true }, { status: 'gave-up', home: 0 }, { struck: true }];
  const before = { played: 1, wins: 1, assistedWins: 0, points: 100 };
  expect(addResults(before, results.map(result))).toEqual({
    played: 5,
    wins: 3,
    assistedWins: 1,
    points: 148,
  });
});

test('a ranking that is added to agrees with sorting everyone', () => {
  const entrant = fc.record({
    score: fc.nat(4),
    gain: fc.nat(2),
    wins: fc.nat(1),
    played: fc.nat(1),
  });
  fc.assert(
    fc.property(
      fc.array(entrant, { maxLength: 40, size: 'max' }),
      fc.nat(1),
      (entrants, unread) => {
        const rows = entrants.map(({ score, wins, played }, index) => ({
          user: `u${(index * 17) % 41}`,
          score,
          wins,
          played,
        }));
        const first = new RankingBuilder();
        for (const row of [...rows, undefined]) first.add(row);
        if (unread) first.addUnread();
        const second = new RankingBuilder(first.build());
        const latest = rows.map((row, index) => ({
          ...row,
          score: row.score + entrants[index].gain,
        }));
        for (const [index, row] of latest.entries())
          if (entrants[index].gain > 0) second.add(row, rows[index]);
        const ranking = second.build();

        const sorted = latest.toSorted(
          (a, b) =>
            b.score - a.score ||
            b.wins - a.wins ||
            b.played - a.played ||
            (a.user < b.user ? -1 : 1),
        );
        const withScore = (score: number) => latest.filter((row) => row.score === score);
        expect(ranking.top).toEqual(sorted.slice(0, 10));
        expect(ranking.scores).toEqual([...new Set(sorted.map(({ score }) => score))]);
        expect(playersIn(ranking)).toBe(rows.length + unread);
        for (let score = 0; score <= 6; score++) {
          expect(placeOf(ranking, score)).toBe(
            1 + latest.filter((row) => row.score > score).length,
          );
          expect(playersWith(ranking, score)).toBe(withScore(score).length);
        }
        const leaders = rows.length + unread > 1 ? withScore(sorted[0].score) : [];
        expect(leadersOf(ranking).toSorted()).toEqual(leaders.map(({ user }) => user).toSorted());
      },
    ),
    { numRuns: 200 },
  );
});

test('everyone who shares first place leads, also beyond the places shown', () => {
  const builder = new RankingBuilder();
  for (let index = 0; index < 150; index++)
    builder.add({ user: String(1000 + index), score: 5, wins: 1, played: 1 });
  expect(leadersOf(builder.build())).toHaveLength(100);
});

function dayOf(results: object[]) {
  const builder = new RankingBuilder();
  for (const [index, fields] of results.entries()) builder.add(dayRow(`u${index}`, result(fields)));
  return builder.build();
}

test("a day's average is of its unassisted wins, and takes two of them", () => {
  const others = [
    { moves: 90, assisted: true },
    { status: 'gave-up', home: 3 },
  ];
  expect(averageWin(dayOf([{ moves: 30 }, ...others]))).toBeUndefined();
  expect(averageWin(dayOf([{ moves: 30 }, { moves: 50 }, ...others]))).toBe(40);
});

test('a day keeps its three greatest milestones', () => {
  const { milestones } = dayOf([10, 50, 7, 10].map((count) => ({ milestone: { count } })));
  expect(milestones.map(({ user }) => user)).toEqual(['u1', 'u0', 'u3']);
});
