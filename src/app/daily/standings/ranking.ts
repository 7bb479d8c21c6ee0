import { winOf } from './periods.ts';
import type { Ranking, Row } from './records.ts';

export const PLACES_SHOWN = 10;

/** In a sentence. */
export const WINNERS_NAMED = 3;

/** Everyone who shares first place is kept, up to this many, so that each gets the title. */
const MOST_LEADERS = 100;

const MILESTONES_KEPT = 3;

export const NO_RANKING: Ranking = {
  top: [],
  alsoFirst: [],
  scores: [],
  counts: [],
  milestones: [],
  unread: 0,
};

/** Takes in any number of players, and holds on to only the best of them. */
export class RankingBuilder {
  readonly #start: Ranking;
  /** By score, how many players have come or gone. */
  readonly #changes = new Map<number, number>();
  readonly #milestones: Ranking['milestones'];
  #top: Row[];
  #first: Set<string>;
  #unread: number;

  constructor(start = NO_RANKING) {
    this.#start = start;
    this.#milestones = [...start.milestones];
    this.#top = start.top;
    this.#first = new Set(firstIn(start));
    this.#unread = start.unread;
  }

  /** `before` is the player's row as it was counted so far. Rows only ever get better. */
  add(row: Row | undefined, before?: Row): void {
    if (!row) return;
    const { user, score, result } = row;
    if (before) this.#count(before.score, -1);
    this.#count(score, 1);
    if (result?.milestone) this.#milestones.push({ ...result.milestone, user });

    const best = this.#top[0]?.score ?? 0;
    if (score > best) this.#first = new Set();
    if (score >= best && !result && this.#first.size < MOST_LEADERS) this.#first.add(user);

    const last = this.#top[PLACES_SHOWN - 1];
    if (last && byRank(row, last) > 0) return;
    const others = this.#top.filter((each) => each.user !== user);
    this.#top = [...others, row].sort(byRank).slice(0, PLACES_SHOWN);
  }

  addUnread(): void {
    this.#unread++;
  }

  build(): Ranking {
    const top = this.#top;
    return {
      ...this.#start,
      ...this.#histogram(),
      top,
      alsoFirst: [...this.#first].filter((user) => !top.some((row) => row.user === user)),
      milestones: this.#milestones
        .toSorted((a, b) => b.count - a.count || byUser(a, b))
        .slice(0, MILESTONES_KEPT),
      unread: this.#unread,
    };
  }

  #count(score: number, change: number): void {
    this.#changes.set(score, (this.#changes.get(score) ?? 0) + change);
  }

  #histogram(): Pick<Ranking, 'scores' | 'counts'> {
    const [scores, counts] = [[...this.#start.scores], [...this.#start.counts]];
    let at = 0;
    for (const [score, change] of [...this.#changes].sort(([a], [b]) => b - a)) {
      while ((scores[at] ?? -1) > score) at++;
      const known = Number(scores[at] === score);
      const players = change + (known ? (counts[at] ?? 0) : 0);
      scores.splice(at, known, ...(players > 0 ? [score] : []));
      counts.splice(at, known, ...(players > 0 ? [players] : []));
    }
    return { scores, counts };
  }
}

export function playersIn(ranking: Ranking): number {
  return sumOver(ranking, () => 1) + ranking.unread;
}

/** Equal scores share a place, and the next place counts them all: 1, 1, 3. */
export function placeOf({ scores, counts }: Ranking, score: number): number {
  let place = 1;
  for (let at = 0; (scores[at] ?? -1) > score; at++) place += counts[at] ?? 0;
  return place;
}

export function playersWith({ scores, counts }: Ranking, score: number): number {
  return counts[scores.indexOf(score)] ?? 0;
}

/** In the ranking of one day. */
export function winnersIn(ranking: Ranking): number {
  return sumOver(ranking, (score) => (winOf(score) ? 1 : 0));
}

/** The mean length of a day's unassisted wins, if there are at least two. */
export function averageWin(ranking: Ranking): number | undefined {
  const movesOf = (score: number): number => {
    const win = winOf(score);
    return win && !win.assisted ? win.moves : 0;
  };
  const wins = sumOver(ranking, (score) => Math.sign(movesOf(score)));
  return wins > 1 ? Math.round(sumOver(ranking, movesOf) / wins) : undefined;
}

/** Who is in first place. It takes a rival to earn a title, but `holders` need none to keep it. */
export function leadersOf(ranking: Ranking, holders: readonly string[] = []): string[] {
  return firstIn(ranking).filter((user) => playersIn(ranking) > 1 || holders.includes(user));
}

function firstIn({ top, alsoFirst }: Ranking): string[] {
  const shown = top.filter(({ score }) => score === top[0]?.score);
  return [...shown.map(({ user }) => user), ...alsoFirst];
}

/** Adds up a figure over all players. */
function sumOver({ scores, counts }: Ranking, figureOf: (score: number) => number): number {
  return scores.reduce((sum, score, at) => sum + figureOf(score) * (counts[at] ?? 0), 0);
}

function byRank(a: Row, b: Row): number {
  return b.score - a.score || b.wins - a.wins || b.played - a.played || byUser(a, b);
}

function byUser(a: { user: string }, b: { user: string }): number {
  return Number(a.user > b.user) - Number(a.user < b.user);
}
