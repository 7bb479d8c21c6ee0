import type { Card } from '../engine/cards.ts';
import { mersenneTwister } from '../engine/mersenne.ts';
import {
  CODES,
  columnHolding,
  createLayout,
  type Fits,
  isPlaced,
  type Layout,
  sendSafeHome,
  shift,
} from './layout.ts';

const { BASE, COLUMNS, EMPTY, FIRST_KING, HIDDEN, HOME, NEXT, NONE, TOP } = CODES;

/*
 * A swap takes a card from one host to another, and can be taken back. Every other move is a step:
 * it places a card or sends one home, for good. The coach chooses among steps, and swaps only to
 * reach the step that it chose. A game has at most 104 steps.
 */

/** The board after some swaps. */
export interface Arrangement {
  readonly layout: Layout;
  /** Tells it from the others, whichever columns the Kings head. */
  hash: number;
  swaps: number;
  /** The first of those swaps. */
  firstCard: Card;
  firstTo: number;
}

export interface Step {
  /** The same number for the same card and host, in whichever arrangement. */
  id: number;
  card: Card;
  from: number;
  to: number;
  /** The nearest arrangement in which it can be played. */
  start: Arrangement;
}

const SPOTS = 64;
const KEYS = Int32Array.from({ length: BASE * SPOTS }, mersenneTwister([12]));

/** Names the move of a card onto another card, `EMPTY` or `HOME`. */
export function stepId(card: Card, onto: number): number {
  return card * SPOTS + onto;
}

function hashOf(layout: Layout): number {
  let hash = 0;
  for (let card = 0; card < BASE; card++) {
    hash ^= KEYS[stepId(card, hostOf(layout, card))] as number;
  }
  return hash;
}

/** What a card lies on, with all columns counted as one. */
function hostOf(layout: Layout, card: Card): number {
  const under = layout[card] as number;
  return under < BASE ? under : EMPTY;
}

/** Lists steps, fewest swaps first. Each search reuses the objects of the one before. */
export class StepFinder {
  readonly steps: Step[] = [];
  stepCount = 0;
  readonly arrangements: Arrangement[] = [];
  arrangementCount = 0;
  /** Whether the search met every arrangement that swaps can reach. */
  complete = true;
  private limit = 0;
  private search = 0;
  private readonly foundIn = new Float64Array(BASE * SPOTS);
  private readonly fits: Fits;

  constructor(fits: Fits) {
    this.fits = fits;
  }

  /** Looks at `limit` arrangements at most. */
  find(layout: Layout, limit: number): void {
    this.search++;
    this.limit = limit;
    this.complete = true;
    this.stepCount = this.arrangementCount = 0;
    this.addArrangement(layout, hashOf(layout)).swaps = 0;
    for (let index = 0; index < this.arrangementCount; index++) {
      this.tryMoves(this.arrangements[index] as Arrangement);
    }
  }

  /** Writes to `after` the layout that a step leads to, before any card is turned. */
  play({ start, card, from, to }: Step, after: Layout): void {
    after.set(start.layout);
    shift(after, card, from, to);
    sendSafeHome(after, this.fits);
  }

  private tryMoves(start: Arrangement): void {
    const { layout } = start;
    const { guests } = this.fits;
    let triedEmpty = false;
    for (let column = 0; column < COLUMNS; column++) {
      const top = layout[TOP + column] as number;
      if (top < BASE) {
        if (layout[NEXT + (top & 3)] === top) this.addStep(start, top, HOME, column, HOME);
        this.tryMove(start, guests[2 * top] as number, top, column);
        this.tryMove(start, guests[2 * top + 1] as number, top, column);
      } else if (!triedEmpty && layout[HIDDEN + column] === 0) {
        triedEmpty = true;
        for (let king: number = FIRST_KING; king < BASE; king++)
          this.tryMove(start, king, EMPTY, column);
      }
    }
  }

  private tryMove(start: Arrangement, card: Card, onto: number, to: number): void {
    const { layout } = start;
    if (card === NONE || (layout[card] as number) >= HOME) return;
    const from = columnHolding(layout, card);
    if (from === to) return;
    if (!isPlaced(layout, this.fits, card)) {
      this.addStep(start, card, onto, from, to);
      return;
    }

    const leaves = hostOf(layout, card);
    if (leaves === onto) return;
    const hash =
      start.hash ^ (KEYS[stepId(card, leaves)] as number) ^ (KEYS[stepId(card, onto)] as number);
    for (let index = 0; index < this.arrangementCount; index++) {
      if ((this.arrangements[index] as Arrangement).hash === hash) return;
    }
    if (this.arrangementCount === this.limit) {
      this.complete = false;
      return;
    }
    const next = this.addArrangement(layout, hash);
    shift(next.layout, card, from, to);
    next.swaps = start.swaps + 1;
    next.firstCard = start.swaps === 0 ? card : start.firstCard;
    next.firstTo = start.swaps === 0 ? to : start.firstTo;
  }

  private addArrangement(layout: Layout, hash: number): Arrangement {
    const arrangement = (this.arrangements[this.arrangementCount++] ??= {
      layout: createLayout(),
      hash,
      swaps: 0,
      firstCard: 0,
      firstTo: 0,
    });
    arrangement.layout.set(layout);
    arrangement.hash = hash;
    return arrangement;
  }

  private addStep(start: Arrangement, card: Card, onto: number, from: number, to: number): void {
    const id = stepId(card, onto);
    if (this.foundIn[id] === this.search) return;
    this.foundIn[id] = this.search;
    const step = (this.steps[this.stepCount++] ??= { id, card, from, to, start });
    step.id = id;
    step.card = card;
    step.from = from;
    step.to = to;
    step.start = start;
  }
}
