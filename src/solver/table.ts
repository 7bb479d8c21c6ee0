import { isHome } from '../engine/board.ts';
import { type Card, DECK, KING, rankOf } from '../engine/cards.ts';
import { mersenneTwister } from '../engine/mersenne.ts';
import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { seatingOf } from './seating.ts';

/** The `id`s that are not cards. All columns share one, so their order makes no difference. */
export const GROUND = 52;
const HOME = 53;
const ASIDE = 54;
const ID_COUNT = 56;
const AS_DEALT = 55;

/** A card, or a place where a pile can start. Cards are linked into piles. */
export class Spot {
  readonly id: number;
  /** 0 if this is not a card. */
  readonly rank: number;
  below: Spot = this;
  above: Spot | undefined = undefined;
  faceUp = true;
  /** Whether it still lies where the search found it, with no way back once it leaves. */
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
  /** Scratch marks. Each is set while it equals `Table.stamp`, so none needs clearing. */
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
  unmoved: number;
  hidden: number;
  /** The two halves of a 64-bit hash that tells apart the positions of one table. */
  hashLow: number;
  hashHigh: number;
  stamp: number;
}

export interface TableOptions {
  readonly mergeTwins?: boolean;
  readonly relaxed?: ReadonlySet<Card>;
}

export function createTable(position: Position, rules: Rules, options: TableOptions = {}): Table {
  const spots = DECK.map((card) => new Spot(card));
  const spotOf = (card: Card): Spot => spots[card] as Spot;
  for (const spot of spots) {
    spot.isHome = isHome(position.home, spot.id);
    spot.relaxed = options.relaxed?.has(spot.id) ?? false;
    spot.next = spots[spot.id + 4];
  }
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

const KEYS = Int32Array.from({ length: DECK.length * ID_COUNT * 2 }, mersenneTwister([0]));

function toggleHash(table: Table, card: Spot): void {
  let place = card.unmoved ? AS_DEALT : card.below.id;
  // A card that is seated without its twin can swap hosts at will, so its host is left out.
  if (card.twin && isSeated(card) && !isSeated(card.twin)) place = ASIDE;
  const index = (card.id * ID_COUNT + place) * 2;
  table.hashLow ^= KEYS[index] as number;
  table.hashHigh ^= KEYS[index + 1] as number;
}

/** A move that names its target and not a column, so that it means the same on any table. */
export interface Link {
  readonly card: Card;
  readonly onto: Card | 'empty' | 'home';
}

export function linkOf({ card, to }: Step): Link {
  if (to.id === HOME) return { card: card.id, onto: 'home' };
  return { card: card.id, onto: to.id === GROUND ? 'empty' : to.id };
}
