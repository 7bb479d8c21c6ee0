import type { Card } from '../engine/cards.ts';
import { CODES, createLayout, type Fits, isPlaced, type Layout } from './layout.ts';

const { BASE, COLUMNS, EMPTY, FACE_DOWN, FIRST_KING, HIDDEN, HOME, NEXT, NONE, TOP } = CODES;

/** Counts from here up mean "only with the help of a card that is still face down". */
const LATER = 40;
const NEVER = 127;
export const COUNTS = { LATER, NEVER } as const;

/**
 * How many moves away each card is in an easier game, where a card that was once exposed takes any
 * number of guests for ever. When the face-up cards can do no more, and one card has been turned,
 * every face-down card counts as exposed. A real win can do nothing that this game cannot, so a
 * card that never moves here proves the board lost, wherever the face-down cards lie.
 */
export class Reach {
  /** Moves until each card, each column's base, and `EMPTY` is exposed. */
  readonly exposed = new Int8Array(NONE + 1);
  /** Moves until each card has left its place. */
  readonly lifted = new Int8Array(BASE);
  /** Marks the face-up cards that lie on a host. */
  readonly placed = new Int8Array(BASE);
  private readonly due = new Int8Array(4);
  private readonly queue = new Int8Array(NONE);
  private queued = 0;
  private done = 0;
  /** Pairs of a card and an exposed host in its own pile, which may yet be carried off. */
  private readonly waiting = new Int8Array(4 * BASE);
  private waitingCount = 0;
  private unlifted = 0;
  private turned = false;
  private now = 0;
  private layout = createLayout();
  private readonly fits: Fits;

  constructor(fits: Fits) {
    this.fits = fits;
  }

  /** Fills in the counts. False if the board is certainly lost. */
  measure(layout: Layout): boolean {
    const { exposed, lifted, placed } = this;
    this.layout = layout;
    this.queued = this.done = this.waitingCount = this.unlifted = this.now = 0;
    this.turned = false;
    for (let card = 0; card < BASE; card++) {
      exposed[card] = lifted[card] = NEVER;
      const faceUp = (layout[card] as number) < HOME;
      placed[card] = faceUp && isPlaced(layout, this.fits, card) ? 1 : 0;
      if (faceUp) this.unlifted++;
    }
    for (let spot: number = BASE; spot <= EMPTY; spot++) exposed[spot] = NEVER;
    for (let suit = 0; suit < 4; suit++) this.due[suit] = layout[NEXT + suit] as number;
    for (let column = 0; column < COLUMNS; column++) {
      this.expose(layout[TOP + column] as number, 0);
    }
    this.spread();
    if (this.turned as boolean) {
      for (let card = 0; card < BASE; card++) {
        if (layout[card] === FACE_DOWN) this.expose(card, LATER);
      }
      this.expose(EMPTY, LATER);
      this.spread();
    }
    return this.unlifted === 0;
  }

  private expose(spot: number, moves: number): void {
    if (this.exposed[spot] !== NEVER) return;
    this.exposed[spot] = moves;
    if (moves === this.now && moves > 0) this.use(spot);
    else this.queue[this.queued++] = spot;
  }

  private spread(): void {
    const { queue, waiting } = this;
    for (let before = -1; before !== this.unlifted;) {
      while (this.done < this.queued) {
        const spot = queue[this.done++] as number;
        this.now = Math.max(this.now, this.exposed[spot] as number);
        this.use(spot);
      }
      before = this.unlifted;
      for (let index = 0; index < this.waitingCount; index += 2) {
        const card = waiting[index] as number;
        if (this.lifted[card] === NEVER && !this.carries(card, waiting[index + 1] as number)) {
          this.lift(card, this.now + 1);
        }
      }
    }
  }

  /** Makes the moves that an exposed spot allows. */
  private use(spot: number): void {
    if (spot < BASE) {
      this.offer(spot, this.fits.guests[2 * spot] as number);
      this.offer(spot, this.fits.guests[2 * spot + 1] as number);
      if (this.due[spot & 3] === spot) this.sendHome(spot);
    } else if (spot === EMPTY) {
      for (let king: number = FIRST_KING; king < BASE; king++) this.offer(EMPTY, king);
    } else if (this.layout[HIDDEN + spot - BASE] === 0) {
      this.expose(EMPTY, this.now);
    } else {
      this.turned = true;
    }
  }

  private offer(host: number, card: Card): void {
    if (card === NONE || this.lifted[card] !== NEVER) return;
    const under = this.layout[card] as number;
    if (under >= HOME || (host === EMPTY && under >= BASE && this.placed[card] === 1)) return;
    if (this.carries(card, host)) {
      this.waiting[this.waitingCount++] = card;
      this.waiting[this.waitingCount++] = host;
    } else {
      // A swap is free, so that boards which differ only by swaps measure alike.
      this.lift(card, this.now + 1 - (this.placed[card] as number));
    }
  }

  private sendHome(first: Card): void {
    const suit = first & 3;
    for (let card = first; card < BASE && this.exposed[card] !== NEVER;) {
      this.due[suit] = card + 4;
      if (this.lifted[card] === NEVER && this.layout[card] !== FACE_DOWN) {
        this.lift(card, this.now + 1);
      }
      card = this.due[suit];
    }
  }

  private lift(card: Card, moves: number): void {
    this.lifted[card] = moves;
    this.unlifted--;
    this.expose(this.layout[card] as number, moves);
  }

  /** Whether `host` is in the pile on `card`, and no card between the two can have left. */
  private carries(card: Card, host: number): boolean {
    let spot = host;
    while (spot !== card && spot < BASE && this.lifted[spot] === NEVER) {
      spot = this.layout[spot] as number;
    }
    return spot === card;
  }
}
