import { isHome } from '../engine/board.ts';
import { type Card, DECK, KING, rankOf } from '../engine/cards.ts';
import { mersenneTwister } from '../engine/mersenne.ts';
import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { seatingOf } from './seating.ts';

/** The `id`s that are not cards. All columns share one, so their order makes no difference. */
export const GROUND = 52;
export const HOME = 53;
const ASIDE = 54;

/** A card, or a place where a pile can start. Cards are linked into piles. */
export class Spot {
  readonly id: number;
  /** 0 if this is not a card. */
  readonly rank: number;
  below: Spot = this;
  above: Spot | undefined = undefined;
  faceUp = true;
  /** Whether it lies where it was found, and not on a face-up host: leaving is then for good. */
  unmoved = false;
  isHome = false;
  /** Where it may be put, and what may be put on it, of all that was in play at the start. */
  readonly hosts: Spot[] = [];
  readonly guests: Spot[] = [];
  /** The next card of its suit. */
  next: Spot | undefined = undefined;
  /** Set only where swaps are merged: see steps.ts. */
  twin: Spot | undefined = undefined;
  /** Whether it has unlimited room: see relaxation.ts. */
  relaxed = false;
  /** Scratch marks for steps.ts and dead-end.ts. Each is set while it equals `Table.stamp`. */
  visited = 0;
  exposed = 0;
  lifted = 0;
  due = 0;

  constructor(id: number) {
    this.id = id;
    this.rank = id < GROUND ? rankOf(id) : 0;
  }
}

/** Moves `card`, with its pile, to a host or to `Table.home`. */
export interface Step {
  readonly card: Spot;
  readonly to: Spot;
}

interface Played extends Step {
  readonly from: Spot;
  readonly wasUnmoved: boolean;
  readonly turnedCard: boolean;
}

/** A position that is changed in place, for speed. Nothing here checks that a move is legal. */
export interface Table {
  /** The cards that were in play at the start. */
  readonly cards: readonly Spot[];
  readonly relaxedCards: readonly Spot[];
  readonly grounds: readonly Spot[];
  readonly home: Spot;
  /** Where relaxed cards go. It holds any number of piles. */
  readonly aside: Spot;
  /** The card that each foundation takes next. */
  readonly wanted: (Spot | undefined)[];
  /** Every move since the start. */
  readonly trail: Played[];
  inPlay: number;
  /** How many cards are unmoved, and how many face down. */
  unmoved: number;
  hidden: number;
  /** The two halves of a hash that tells apart the positions of one table. */
  hashLow: number;
  hashHigh: number;
  /** Raising it clears the scratch marks of every spot. */
  stamp: number;
}

export interface TableOptions {
  readonly mergeTwins?: boolean;
  readonly relaxed?: readonly Card[];
}

export function createTable(position: Position, rules: Rules, options: TableOptions = {}): Table {
  const spots = DECK.map((card) => new Spot(card));
  const spotOf = (card: Card): Spot => spots[card] as Spot;
  for (const spot of spots) {
    spot.isHome = isHome(position.home, spot.id);
    spot.next = spots[spot.id + 4];
  }
  for (const card of options.relaxed ?? []) spotOf(card).relaxed = true;
  const cards = spots.filter((spot) => !spot.isHome);
  const grounds = position.columns.map(() => new Spot(GROUND));

  const { hostsOf, twinOf } = seatingOf(rules);
  for (const card of cards) {
    const hosts = hostsOf(card.id).map(spotOf);
    for (const host of card.rank === KING ? [...hosts, ...grounds] : hosts) {
      if (host.isHome) continue;
      card.hosts.push(host);
      host.guests.push(card);
    }
    const twin = twinOf(card.id);
    if (options.mergeTwins && twin !== undefined && !card.relaxed) card.twin = spotOf(twin);
  }

  position.columns.forEach(({ down, up }, column) => {
    let below = grounds[column] as Spot;
    for (const card of [...down, ...up].map(spotOf)) {
      card.faceUp = up.includes(card.id);
      card.unmoved = card.relaxed || !(below.faceUp && card.hosts.includes(below));
      card.below = below;
      below.above = card;
      below = card;
    }
  });

  return {
    cards,
    relaxedCards: cards.filter((card) => card.relaxed),
    grounds,
    home: new Spot(HOME),
    aside: new Spot(ASIDE),
    wanted: [0, 1, 2, 3].map((suit) => cards.find((card) => (card.id & 3) === suit)),
    trail: [],
    inPlay: cards.length,
    unmoved: cards.filter((card) => card.unmoved).length,
    hidden: cards.filter((card) => !card.faceUp).length,
    hashLow: 0,
    hashHigh: 0,
    stamp: 0,
  };
}

/** Whether a card could be put on it now. */
export function isOpen(spot: Spot): boolean {
  return spot.above === undefined && !spot.isHome;
}

/** Whether it lies on one of its hosts, to which it could return after leaving. */
export function isSeated(card: Spot): boolean {
  return !card.unmoved && !card.isHome;
}

export function move(table: Table, card: Spot, to: Spot): void {
  const from = card.below;
  table.trail.push({ card, to, from, wasUnmoved: card.unmoved, turnedCard: !from.faceUp });
  if (card.unmoved) table.unmoved--;
  if (!from.faceUp) table.hidden--;
  from.faceUp = true;
  if (to === table.home) {
    table.wanted[card.id & 3] = card.next;
    table.inPlay--;
  }
  relink(table, card, to, false);
}

/** Takes moves back until the trail is `length` long. */
export function undoTo(table: Table, length: number): void {
  while (table.trail.length > length) {
    const { card, to, from, wasUnmoved, turnedCard } = table.trail.pop() as Played;
    if (wasUnmoved) table.unmoved++;
    if (turnedCard) table.hidden++;
    from.faceUp = !turnedCard;
    if (to === table.home) {
      table.wanted[card.id & 3] = card;
      table.inPlay++;
    }
    relink(table, card, from, wasUnmoved);
  }
}

function relink(table: Table, card: Spot, to: Spot, unmoved: boolean): void {
  const { twin } = card;
  toggleHash(table, card);
  if (twin && isSeated(twin)) toggleHash(table, twin);
  card.below.above = undefined;
  card.below = to;
  to.above = card;
  card.unmoved = unmoved;
  card.isHome = to === table.home;
  toggleHash(table, card);
  if (twin && isSeated(twin)) toggleHash(table, twin);
}

/** For the hash, a card's place is the id of what it lies on, or one of these. */
const AS_FOUND = 55;
const EITHER_HOST = 56;
const PLACES = 57;
const KEYS = Int32Array.from({ length: DECK.length * PLACES * 2 }, mersenneTwister([0]));

function toggleHash(table: Table, card: Spot): void {
  let place = card.unmoved ? AS_FOUND : card.below.id;
  // A card that is seated without its twin can swap hosts at will, so its host is left out.
  if (card.twin && isSeated(card) && !isSeated(card.twin)) place = EITHER_HOST;
  const index = (card.id * PLACES + place) * 2;
  table.hashLow ^= KEYS[index] as number;
  table.hashHigh ^= KEYS[index + 1] as number;
}
