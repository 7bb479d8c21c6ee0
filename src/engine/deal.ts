import { COLUMN_COUNT } from './board.ts';
import { type Card, cardOf, DECK, KING } from './cards.ts';
import { mersenneTwister } from './mersenne.ts';
import type { Position } from './position.ts';

export const MAX_DEAL_DIGITS = 64;
const FIRST_MERSENNE_DEAL = 32000n;

const SUIT_BY_SUIT = (['C', 'S', 'H', 'D'] as const).flatMap((suit) =>
  Array.from({ length: KING }, (_, index) => cardOf(index + 1, suit)),
);

/** Picks a whole number below `bound`. */
type Picker = (bound: number) => number;

/** Reads `617`, `#617`, `1,000` or PySolFC's `ms617`. Undefined if it names no deal. */
export function parseDealNumber(text: string): bigint | undefined {
  const match = /^#?(ms)?(\d+|\d{1,3}(?:,\d{3})+)$/i.exec(text.trim());
  const digits = match?.[2]?.replaceAll(',', '').replace(/^0+/, '');
  if (!digits || digits.length > MAX_DEAL_DIGITS) return undefined;
  const number = BigInt(digits);
  // From there on, PySolFC's prefix selects a different shuffle.
  return match?.[1] && number >= FIRST_MERSENNE_DEAL ? undefined : number;
}

/** The same layout as PySolFC's game of that number. */
export function deal(number: bigint): Position {
  const deck =
    number < FIRST_MERSENNE_DEAL
      ? shuffle(DECK, microsoftPicker(Number(number)))
      : shuffle(SUIT_BY_SUIT, mersennePicker(number));
  const columns = Array.from({ length: COLUMN_COUNT }, () => ({
    down: [] as Card[],
    up: [] as Card[],
  }));
  const dealRound = (firstColumn: number, side: 'down' | 'up'): void => {
    for (const column of columns.slice(firstColumn)) column[side].push(...deck.splice(-1));
  };
  for (const firstColumn of [1, 2, 3, 4, 5, 6]) dealRound(firstColumn, 'down');
  for (const firstColumn of [1, 1, 1, 1, 0]) dealRound(firstColumn, 'up');
  return { columns, home: { C: 0, D: 0, H: 0, S: 0 } };
}

function shuffle(ordered: readonly Card[], pick: Picker): Card[] {
  const deck = [...ordered];
  for (let last = deck.length - 1; last > 0; last--) {
    const other = pick(last + 1);
    [deck[last], deck[other]] = [deck[other] as Card, deck[last] as Card];
  }
  return deck;
}

function microsoftPicker(seed: number): Picker {
  let state = seed;
  return (bound) => {
    state = (state * 214013 + 2531011) % 2 ** 31;
    return (state >>> 16) % bound;
  };
}

function mersennePicker(seed: bigint): Picker {
  const words: number[] = [];
  for (let rest = seed; rest > 0n; rest >>= 32n) words.push(Number(rest & 0xffffffffn));
  const next = mersenneTwister(words);
  return (bound) => Math.floor((((next() >>> 5) * 2 ** 26 + (next() >>> 6)) / 2 ** 53) * bound);
}
