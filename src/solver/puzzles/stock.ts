import { randomBytes } from 'node:crypto';
import type { Puzzle, PuzzleSetOrder } from '../contract.ts';
import type { Run } from '../runner.ts';
import { findPuzzles, isNear, longest, nearest } from './orders.ts';

/** How many unused puzzles to keep of each length: enough for two sprints. */
const WANTED: Readonly<Record<number, number>> = { 2: 24, 3: 24, 4: 12, 5: 8, 6: 3, 7: 1, 8: 1 };
/** How many used puzzles to keep, and how many players may have each. */
const USED_KEPT = 200;
const PLAYERS_PER_PUZZLE = 500;
/** With nothing in stock within this many points, a player waits for a few more deals. */
const TOO_FAR = 200;
const DEALS_WAITED = 3;
/** However many players are waiting, the stock takes its turns on the pool as one asker. */
const ASKER = 'puzzle stock';

/**
 * Puzzles found ahead of time, each from a fresh random number. A set gets only puzzles that
 * nobody has seen or will see. A rated puzzle may go to several players when unused ones run short,
 * but never to the same player twice.
 */
export class PuzzleStock {
  private readonly unused = new Set<Puzzle>();
  /** Who has had each, oldest puzzle first. */
  private readonly used = new Map<Puzzle, Set<string | undefined>>();
  private search: Promise<boolean> | undefined;
  private readonly run: Run;

  constructor(run: Run) {
    this.run = run;
  }

  async takeNear(rating: number, asker?: string): Promise<Puzzle | undefined> {
    const isTooFar = (one: Puzzle): boolean => Math.abs(one.rating - rating) > TOO_FAR;
    let puzzle = this.bestFor(rating, asker);
    for (let deals = 0; !puzzle || (isTooFar(puzzle) && deals < DEALS_WAITED); deals++) {
      // A full stock has no room for anything nearer, so then there is nothing to wait for.
      const searched = await this.refill();
      puzzle = this.bestFor(rating, asker);
      if (!searched) break;
    }
    if (puzzle) this.markUsed(puzzle, asker);
    return puzzle;
  }

  /** Takes what is in stock, and searches from the order's own number for the rest. */
  async takeSet({ lengths, from }: PuzzleSetOrder, asker?: string): Promise<Puzzle[] | undefined> {
    const stocked = lengths.map((length) => {
      const [puzzle] = this.unusedOf(length);
      if (puzzle) this.unused.delete(puzzle);
      return puzzle;
    });
    const missing = lengths.filter((_, place) => !stocked[place]);
    const found = await findPuzzles({ lengths: missing, from }, this.run, asker);
    return found && stocked.flatMap((puzzle) => puzzle ?? found.splice(0, 1));
  }

  /** Searches one more deal. False if the stock is full, or if the search could not be run. */
  async refill(): Promise<boolean> {
    return Object.keys(WANTED).some((moves) => this.lacks(Number(moves))) && this.searchDeal();
  }

  private bestFor(rating: number, asker: string | undefined): Puzzle | undefined {
    const unused = nearest([...this.unused], rating);
    if (unused && isNear(unused, rating)) return unused;
    const others = [...this.used]
      .filter(([, askers]) => !askers.has(asker))
      .map(([puzzle]) => puzzle);
    return nearest(unused ? [unused, ...others] : others, rating);
  }

  private markUsed(puzzle: Puzzle, asker: string | undefined): void {
    const askers = (this.used.get(puzzle) ?? new Set()).add(asker);
    this.unused.delete(puzzle);
    this.used.set(puzzle, askers);
    if (askers.size >= PLAYERS_PER_PUZZLE) this.used.delete(puzzle);
    const [oldest] = this.used.keys();
    if (oldest && this.used.size > USED_KEPT) this.used.delete(oldest);
  }

  /** Everyone who asks while a search is running shares it. */
  private searchDeal(): Promise<boolean> {
    this.search ??= this.run('puzzlesIn', randomDealNumber(), ASKER).then((puzzles) => {
      this.search = undefined;
      const puzzle = longest(puzzles?.filter(({ moves }) => this.lacks(moves)) ?? []);
      if (puzzle) this.unused.add(puzzle);
      return puzzles !== undefined;
    });
    return this.search;
  }

  private lacks(moves: number): boolean {
    return this.unusedOf(moves).length < (WANTED[moves] ?? 0);
  }

  private unusedOf(length: number): Puzzle[] {
    return [...this.unused].filter(({ moves }) => moves === length);
  }
}

function randomDealNumber(): bigint {
  return BigInt(`0x${randomBytes(16).toString('hex')}`);
}
