import type { Ranking, Row } from '../records/standings.ts';
import { winOf } from './periods.ts';

export const PLACES_SHOWN = 10;

/** Everyone who shares first place is kept, up to this many, so that each gets the title. */
const MOST_LEADERS = 100;

const MILESTONES_KEPT = 3;

export const NO_RANKING: Ranking = { top: [], counts: [], milestones: [], unread: 0 };

/** Takes in any number of players, and holds on to only the best of them. */
export class RankingBuilder {
  readonly #start: Ranking;
  readonly #counts: Map<number, number>;
  readonly #milestones: Ranking['milestones'];
  #top: Map<string, Row>;
  #unread: number;

  constructor(start = NO_RANKING) {
    this.#start = start;
    this.#counts = new Map(start.counts);
    this.#milestones = [...start.milestones];
    this.#top = new Map(start.top.map((row) => [row.user, row]));
    this.#unread = start.unread;
  }

  /** `before` is the player's row as it was counted so far. Rows only ever get better. */
  add(row: Row | undefined, before?: Row): void {
    if (!row) return;
    if (before) this.#count(before.score, -1);
    this.#count(row.score, 1);
    this.#top.set(row.user, row);
    if (this.#top.size > 4 * MOST_LEADERS)
      this.#top = new Map(this.#best().map((kept) => [kept.user, kept]));
    const milestone = row.result?.milestone;
    if (milestone) this.#milestones.push({ ...milestone, user: row.user });
  }

  addUnread(): void {
    this.#unread++;
  }

  build(): Ranking {
    return {
      ...this.#start,
      top: this.#best(),
      counts: [...this.#counts].filter(([, players]) => players > 0).sort(([a], [b]) => b - a),
      milestones: this.#milestones
        .toSorted((a, b) => b.count - a.count || byUser(a, b))
        .slice(0, MILESTONES_KEPT),
      unread: this.#unread,
    };
  }

  #count(score: number, change: number): void {
    this.#counts.set(score, (this.#counts.get(score) ?? 0) + change);
  }

  #best(): Row[] {
    const rows = [...this.#top.values()].sort(
      (a, b) => b.score - a.score || b.wins - a.wins || b.played - a.played || byUser(a, b),
    );
    return rows.filter(
      ({ score }, index) =>
        index < PLACES_SHOWN || (index < MOST_LEADERS && score === rows[0]?.score),
    );
  }
}

export function playersIn({ counts, unread }: Ranking): number {
  return sum(counts) + unread;
}

/** Equal scores share a place, and the next place counts them all: 1, 1, 3. */
export function placeOf({ counts }: Ranking, score: number): number {
  return 1 + sum(counts.filter(([each]) => each > score));
}

export function playersWith({ counts }: Ranking, score: number): number {
  return sum(counts.filter(([each]) => each === score));
}

/** In the ranking of one day. */
export function winnersIn({ counts }: Ranking): number {
  return sum(counts.filter(([score]) => winOf(score)));
}

/** The mean length of a day's unassisted wins, if there are at least two. */
export function averageWin({ counts }: Ranking): number | undefined {
  const wins = counts.filter(([score]) => winOf(score)?.assisted === false);
  const moves = wins.reduce((all, [score, each]) => all + each * (winOf(score)?.moves ?? 0), 0);
  return sum(wins) > 1 ? Math.round(moves / sum(wins)) : undefined;
}

/** Those in first place. It takes a rival to earn a title. */
export function leadersOf(ranking: Ranking): Row[] {
  const { top } = ranking;
  return playersIn(ranking) > 1 ? top.filter(({ score }) => score === top[0]?.score) : [];
}

function sum(counts: Ranking['counts']): number {
  return counts.reduce((all, [, players]) => all + players, 0);
}

function byUser(a: { user: string }, b: { user: string }): number {
  return a.user < b.user ? -1 : 1;
}
