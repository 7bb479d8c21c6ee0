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

/** Plain, in threes with one kind of separator (`1.000.000`), or in India's way (`10,00,000`). */
const DIGITS = String.raw`\d+|\d{1,3}(?<mark>[,.'’_\s])\d{3}(?:\k<mark>\d{3})*|\d\d?(?:,\d\d)+,\d{3}`;
/** Quotes, brackets and chat formatting. */
const WRAPPING = String.raw`\s\x60*_~|"'‘’“”«»()[\]<>`;
const DEAL_NUMBER = new RegExp(
  String.raw`^[${WRAPPING}]*(?:(?:#|№|no\.?|nr\.?|number)\s*)?(?<ms>ms\s*)?(?<digits>${DIGITS})[${WRAPPING}.,;:!?]*$`,
  'i',
);

/** Reads `617`, `#617`, `1,000` or PySolFC's `ms617`. Undefined if it names no deal of ours. */
export function parseDealNumber(text: string): bigint | undefined {
  const number = readDealNumber(text);
  return typeof number === 'bigint' ? number : undefined;
}

/** From 32,000 up, PySolFC's prefix `ms` selects a shuffle that we do not have. */
export function readDealNumber(text: string): bigint | 'unsupported' | 'unreadable' {
  const found = DEAL_NUMBER.exec(text)?.groups;
  const digits = found?.digits?.replace(/\D/g, '').replace(/^0+/, '');
  if (!digits || digits.length > MAX_DEAL_DIGITS) return 'unreadable';
  const number = BigInt(digits);
  return found?.ms && number >= FIRST_MERSENNE_DEAL ? 'unsupported' : number;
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
