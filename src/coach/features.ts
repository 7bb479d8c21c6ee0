import type { Card } from '../engine/cards.ts';
import { CODES, createLayout, type Fits, type Layout } from './layout.ts';
import { COUNTS, Reach } from './reach.ts';

const { BASE, COLUMNS, EMPTY, FACE_DOWN, FIRST_KING, HIDDEN, HOME, NEXT, NONE, TOP } = CODES;
const { LATER, NEVER } = COUNTS;

/*
 * A feature is one combination of a few small facts, such as "a Nine, on a face-down card, two
 * moves from leaving". None names a suit or a column, so what is learned of one holds for all.
 * Changing anything here calls for `npm run train`.
 */

/** Feature 0 is a slot with nothing to say. */
let featureCount = 1;

/** Reserves a feature for each combination of facts that have these numbers of values. */
function family(...sizes: number[]): number {
  const first = featureCount;
  featureCount += sizes.reduce((product, size) => product * size);
  return first;
}

/** Counts of moves, coarsely: 0, 1, 2, more; then with a face-down card's help, soon or not. */
const GRADES = 6;
const GRADE = Int8Array.from({ length: NEVER + 1 }, (_, moves) =>
  moves < LATER ? Math.min(moves, 3) : moves <= LATER + 1 ? 4 : 5,
);

/** A host's state is the grade of its exposure, or one of these. */
const IN_OWN_PILE = 6;
const UNSEEN = 7;
const TAKEN = 8;
const GONE = 9;
const BENEATH = 10;
const STATES = 11;
/** Two hosts' states add up to a supply: each is of no use (0), face down (1) or in sight (3). */
const SUPPLY = Int8Array.of(3, 3, 3, 3, 3, 3, 0, 1, 0, 0, 0);
const SUPPLIES = 7;

/** How a card that is not placed lies. */
const ON_STRANGER = 0;
const ON_FACE_DOWN = 1;
const HEADS_COLUMN = 2;
const IS_FACE_DOWN = 3;

const HOSTS = family(2, 4, 4, STATES, STATES);
const UNSEEN_CARD = family(13, 4, 3);
const LEAVING = family(13, 3, GRADES);
const GOING_HOME = family(6, GRADES, SUPPLIES, 2);
const STRANGER = family(13, 3, 3);
const COVER = family(7, SUPPLIES, GRADES);
const UPWARDS = family(6, GRADES, STATES);
const COLUMN = family(7, GRADES, 6);
const COLUMN_TOP = family(15, 3, 3);
const FOUNDATION = family(13, GRADES + 1);
const HIDDEN_TOTAL = family(22, 4);
const MISPLACED_TOTAL = family(32);
const ROOM_FOR_KINGS = family(4, 5, GRADES);
const MOBILITY = family(12, 6);
export const FEATURE_COUNT = featureCount;

/** Each card, column and suit has slots of its own, so that a move changes few of them. */
const CARD_SLOTS = 4;
const COLUMN_SLOTS = BASE * CARD_SLOTS;
const SUIT_SLOTS = COLUMN_SLOTS + 2 * COLUMNS;
const TOTAL_SLOTS = SUIT_SLOTS + 4;
export const SLOT_COUNT = TOTAL_SLOTS + 4;

const { min, max } = Math;

/** Describes layouts to the network. */
export class Features {
  readonly slots = new Int16Array(SLOT_COUNT);
  readonly reach: Reach;
  /** Face-down cards, and face-up cards that are not placed, in the layout last described. */
  hidden = 0;
  misplaced = 0;
  private readonly fits: Fits;
  private layout = createLayout();
  /** For each face-up card: its column times 64 plus the cards on it, and the card on it. */
  private readonly address = new Int16Array(BASE);
  private readonly above = new Int8Array(EMPTY);

  constructor(fits: Fits) {
    this.fits = fits;
    this.reach = new Reach(fits);
  }

  /** Fills the slots. False, with the slots left as they were, if the layout is certainly lost. */
  describe(layout: Layout): boolean {
    if (!this.reach.measure(layout)) return false;
    this.layout = layout;
    this.slots.fill(0);
    for (let column = 0; column < COLUMNS; column++) this.describeColumn(column);
    const { placed, lifted } = this.reach;
    let hidden = 0;
    let misplaced = 0;
    let movable = 0;
    let movableNow = 0;
    for (let card = 0; card < BASE; card++) {
      const under = layout[card] as number;
      if (under === HOME) continue;
      if (under === FACE_DOWN) {
        hidden++;
        this.describeFaceDown(card);
      } else if (placed[card] === 0) {
        misplaced++;
        if ((lifted[card] as number) < LATER) movable++;
        if (lifted[card] === 1) movableNow++;
        this.describeMisplaced(card, under);
      } else if (under < card) {
        this.describeBuiltUpwards(card);
      }
    }
    this.hidden = hidden;
    this.misplaced = misplaced;
    this.describeTotals();
    this.slots[TOTAL_SLOTS + 3] = MOBILITY + min(movable, 11) * 6 + min(movableNow, 5);
    return true;
  }

  private describeColumn(column: number): void {
    const { layout, slots, address, above } = this;
    const top = layout[TOP + column] as number;
    const hidden = min(layout[HIDDEN + column] as number, 6);
    let misplaced = 0;
    let depth = column * 64;
    let previous: number = NONE;
    for (let card = top; card < BASE; card = layout[card] as number) {
      address[card] = depth++;
      above[card] = previous;
      previous = card;
      misplaced += 1 - (this.reach.placed[card] as number);
    }
    const slot = COLUMN_SLOTS + 2 * column;
    slots[slot] = COLUMN + (hidden * GRADES + this.exposure(BASE + column)) * 6 + min(misplaced, 5);
    if (top >= BASE) {
      slots[slot + 1] = COLUMN_TOP + (hidden > 0 ? 13 : 14) * 9;
    } else {
      const unseen = this.isFaceDown(this.guest(top, 0)) + this.isFaceDown(this.guest(top, 1));
      slots[slot + 1] = COLUMN_TOP + (top >> 2) * 9 + this.waitingFor(top) * 3 + unseen;
    }
  }

  private describeFaceDown(card: Card): void {
    this.describeHosts(card, IS_FACE_DOWN);
    this.slots[card * CARD_SLOTS + 1] =
      UNSEEN_CARD +
      ((card >> 2) * 4 + min(this.turnsFromHome(card), 3)) * 3 +
      this.waitingFor(card);
  }

  private describeMisplaced(card: Card, under: number): void {
    const { layout, slots } = this;
    const hidden = under < BASE ? 0 : min(layout[HIDDEN + under - BASE] as number, 6);
    const lie = under < BASE ? ON_STRANGER : hidden > 0 ? ON_FACE_DOWN : HEADS_COLUMN;
    const supply = this.describeHosts(card, lie);
    const leaving = GRADE[this.reach.lifted[card] as number] as number;
    let coversOwnSuit = 0;
    for (let spot = under; spot < BASE; spot = layout[spot] as number) {
      if (spot < card && ((spot ^ card) & 3) === 0) coversOwnSuit = 1;
    }
    const slot = card * CARD_SLOTS;
    const homeward = min(this.turnsFromHome(card), 5) * GRADES + this.exposure(card);
    slots[slot + 1] = LEAVING + ((card >> 2) * 3 + lie) * GRADES + leaving;
    slots[slot + 2] = GOING_HOME + (homeward * SUPPLIES + supply) * 2 + coversOwnSuit;
    if (lie === ON_STRANGER) {
      const gap = max(-6, min(6, (card >> 2) - (under >> 2))) + 6;
      // Suits run C, D, H, S, so the two of one colour differ in both bits.
      const suits = (card ^ under) & 3;
      const kinship = suits === 0 ? 0 : suits === 3 ? 1 : 2;
      slots[slot + 3] = STRANGER + (gap * 3 + kinship) * 3 + this.waitingFor(under);
    } else {
      slots[slot + 3] = COVER + (hidden * SUPPLIES + supply) * GRADES + leaving;
    }
  }

  /** Only Alaska has these: placed, yet in the way of the card beneath. */
  private describeBuiltUpwards(card: Card): void {
    const leaving = GRADE[this.reach.lifted[card] as number] as number;
    const higherHost = this.fits.hosts[card >= FIRST_KING ? 2 * card : 2 * card + 1] as number;
    this.slots[card * CARD_SLOTS] =
      UPWARDS +
      (min(this.turnsFromHome(card), 5) * GRADES + leaving) * STATES +
      this.hostState(card, higherHost);
  }

  /** Returns the card's supply of hosts. */
  private describeHosts(card: Card, lie: number): number {
    const firstHost = this.fits.hosts[2 * card] as number;
    const secondHost = this.fits.hosts[2 * card + 1] as number;
    const first = this.hostState(card, firstHost);
    const second = this.hostState(card, secondHost);
    const alike = firstHost >> 2 === secondHost >> 2;
    const states = alike && first > second ? second * STATES + first : first * STATES + second;
    const kind = (card >= FIRST_KING ? 4 : 0) + lie;
    this.slots[card * CARD_SLOTS] =
      HOSTS + (kind * 4 + this.rivalry(card)) * STATES * STATES + states;
    return (SUPPLY[first] as number) + (SUPPLY[second] as number);
  }

  private hostState(card: Card, host: number): number {
    if (host === EMPTY) return this.exposure(EMPTY);
    if (host === NONE || this.layout[host] === HOME) return GONE;
    if (this.layout[host] === FACE_DOWN) return UNSEEN;
    const grade = this.exposure(host);
    const guest = this.above[host] as number;
    if (guest !== NONE && this.reach.placed[guest] === 1) return grade > 3 ? TAKEN : grade;
    if (this.layout[card] === FACE_DOWN) return grade;
    const own = this.address[card] as number;
    const other = this.address[host] as number;
    if (other >> 6 !== own >> 6) return grade;
    return other < own ? IN_OWN_PILE : BENEATH;
  }

  /** From 0 to 3: what has become of the cards that compete for the same hosts. */
  private rivalry(card: Card): number {
    if (card >= FIRST_KING) return this.homelessKings() - 1;
    const first = this.fits.rivals[2 * card] as number;
    const second = this.fits.rivals[2 * card + 1] as number;
    if (second !== NONE) return this.needsHost(first) * 2 + this.needsHost(second);
    if (first === NONE || this.layout[first] === HOME) return 0;
    return 1 + this.needsHost(first) + this.isFaceDown(first);
  }

  private describeTotals(): void {
    const { layout, slots } = this;
    for (let suit = 0; suit < 4; suit++) {
      const card = layout[NEXT + suit] as number;
      if (card >= BASE) continue;
      const state = layout[card] === FACE_DOWN ? GRADES : this.exposure(card);
      slots[SUIT_SLOTS + suit] = FOUNDATION + (card >> 2) * (GRADES + 1) + state;
    }
    let empty = 0;
    let turnable = 0;
    for (let column = 0; column < COLUMNS; column++) {
      const moves = this.reach.exposed[BASE + column] as number;
      if (layout[HIDDEN + column] === 0) empty += moves === 0 ? 1 : 0;
      else if (moves < LATER) turnable++;
    }
    slots[TOTAL_SLOTS] = HIDDEN_TOTAL + min(this.hidden, 21) * 4 + max(0, min(turnable - 1, 3));
    slots[TOTAL_SLOTS + 1] = MISPLACED_TOTAL + min(this.misplaced, 31);
    slots[TOTAL_SLOTS + 2] =
      ROOM_FOR_KINGS + (min(empty, 3) * 5 + this.homelessKings()) * GRADES + this.exposure(EMPTY);
  }

  private exposure(spot: number): number {
    return GRADE[this.reach.exposed[spot] as number] as number;
  }

  /** How many cards of its suit must go home before it. */
  private turnsFromHome(card: Card): number {
    return (card - (this.layout[NEXT + (card & 3)] as number)) >> 2;
  }

  private guest(host: Card, which: number): number {
    return this.fits.guests[2 * host + which] as number;
  }

  /** How many misplaced face-up cards could be put on it. */
  private waitingFor(host: Card): number {
    return this.isMisplaced(this.guest(host, 0)) + this.isMisplaced(this.guest(host, 1));
  }

  private homelessKings(): number {
    let count = 0;
    for (let king: number = FIRST_KING; king < BASE; king++) count += this.needsHost(king);
    return count;
  }

  // These give 0 or 1, to be added up.

  private needsHost(card: Card): number {
    return this.layout[card] === HOME ? 0 : 1 - (this.reach.placed[card] as number);
  }

  private isFaceDown(card: number): number {
    return card !== NONE && this.layout[card] === FACE_DOWN ? 1 : 0;
  }

  private isMisplaced(card: number): number {
    if (card === NONE || (this.layout[card] as number) >= HOME) return 0;
    return 1 - (this.reach.placed[card] as number);
  }
}
