import { isHome } from '../engine/board.ts';
import { type Card, DECK, KING, rankOf } from '../engine/cards.ts';
import { mersenneTwister } from '../engine/mersenne.ts';
import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { hostRulesOf } from './hosts.ts';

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
  misplaced = false;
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
  /** Scratch marks for steps.ts and dead-end.ts. Each is set while it equals `Piles.stamp`. */
  visited = 0;
  exposed = 0;
  lifted = 0;
  due = 0;

  constructor(id: number) {
    this.id = id;
    this.rank = id < GROUND ? rankOf(id) : 0;
  }
}

/** Moves `card`, with its pile, to a host or to `Piles.home`. */
export interface Step {
  readonly card: Spot;
  readonly to: Spot;
}

interface Played extends Step {
  readonly from: Spot;
  readonly wasMisplaced: boolean;
  readonly turnedCard: boolean;
}

/** A position that is changed in place, for speed. Nothing here checks that a move is legal. */
export interface Piles {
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
  /** How many cards are misplaced, and how many face down. */
  misplaced: number;
  hidden: number;
  /** The two halves of a hash that tells apart the positions of one search. */
  hashLow: number;
  hashHigh: number;
  /** Raising it clears the scratch marks of every spot. */
  stamp: number;
}

export interface PilesOptions {
  readonly mergeTwins?: boolean;
  readonly relaxed?: readonly Card[];
}

export function createPiles(position: Position, rules: Rules, options: PilesOptions = {}): Piles {
  const spots = DECK.map((card) => new Spot(card));
  const spotOf = (card: Card): Spot => spots[card] as Spot;
  for (const spot of spots) {
    spot.isHome = isHome(position.home, spot.id);
    spot.next = spots[spot.id + 4];
  }
  for (const card of options.relaxed ?? []) spotOf(card).relaxed = true;
  const cards = spots.filter((spot) => !spot.isHome);
  const grounds = position.columns.map(() => new Spot(GROUND));

  const { hostsOf, twinOf } = hostRulesOf(rules);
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
      card.misplaced = card.relaxed || !(below.faceUp && card.hosts.includes(below));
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
    misplaced: cards.filter((card) => card.misplaced).length,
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
export function isPlaced(card: Spot): boolean {
  return !card.misplaced && !card.isHome;
}

export function move(piles: Piles, card: Spot, to: Spot): void {
  const from = card.below;
  piles.trail.push({ card, to, from, wasMisplaced: card.misplaced, turnedCard: !from.faceUp });
  if (card.misplaced) piles.misplaced--;
  if (!from.faceUp) piles.hidden--;
  from.faceUp = true;
  if (to === piles.home) {
    piles.wanted[card.id & 3] = card.next;
    piles.inPlay--;
  }
  relink(piles, card, to, false);
}

/** Takes moves back until the trail is `length` long. */
export function undoTo(piles: Piles, length: number): void {
  while (piles.trail.length > length) {
    const { card, to, from, wasMisplaced, turnedCard } = piles.trail.pop() as Played;
    if (wasMisplaced) piles.misplaced++;
    if (turnedCard) piles.hidden++;
    from.faceUp = !turnedCard;
    if (to === piles.home) {
      piles.wanted[card.id & 3] = card;
      piles.inPlay++;
    }
    relink(piles, card, from, wasMisplaced);
  }
}

function relink(piles: Piles, card: Spot, to: Spot, misplaced: boolean): void {
  const { twin } = card;
  toggleHash(piles, card);
  if (twin && isPlaced(twin)) toggleHash(piles, twin);
  card.below.above = undefined;
  card.below = to;
  to.above = card;
  card.misplaced = misplaced;
  card.isHome = to === piles.home;
  toggleHash(piles, card);
  if (twin && isPlaced(twin)) toggleHash(piles, twin);
}

/** For the hash, a card's place is the id of what it lies on, or one of these. */
const AS_FOUND = 55;
const EITHER_HOST = 56;
const PLACES = 57;
const KEYS = Int32Array.from({ length: DECK.length * PLACES * 2 }, mersenneTwister([0]));

function toggleHash(piles: Piles, card: Spot): void {
  let place = card.misplaced ? AS_FOUND : card.below.id;
  // A card that is placed without its twin can swap hosts at will, so its host is left out.
  if (card.twin && isPlaced(card) && !isPlaced(card.twin)) place = EITHER_HOST;
  const index = (card.id * PLACES + place) * 2;
  piles.hashLow ^= KEYS[index] as number;
  piles.hashHigh ^= KEYS[index + 1] as number;
}
