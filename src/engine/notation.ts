import { COLUMN_COUNT, type Destination, type Move } from './board.ts';
import { type Card, cardOf, DECK, KING, rankOf, type Suit, suitOf, SUITS } from './cards.ts';
import type { Column, Position } from './position.ts';

export type Parsed<T> = { ok: true; value: T } | { ok: false; reason: string };

export function formatCard(card: Card): string {
  return 'A23456789TJQK'.charAt(rankOf(card) - 1) + suitOf(card);
}

/** `7H>4` or `AS>F`. */
export function formatMove({ card, to }: Move): string {
  return `${formatCard(card)}>${to === 'home' ? 'F' : to + 1}`;
}

export function formatLine(moves: readonly Move[]): string {
  return moves.map(formatMove).join(' ');
}

/** Columns joined by ` / `, buried card first, face-down cards in lower case, `-` if empty. */
export function formatPosition({ columns }: Position): string {
  const format = ({ down, up }: Column): string =>
    [...down.map((card) => formatCard(card).toLowerCase()), ...up.map(formatCard)].join(' ');
  return columns.map((column) => format(column) || '-').join(' / ');
}

const DESTINATIONS: Destination[] = ['home', ...Array(COLUMN_COUNT).keys()];
const CARDS = new Map(DECK.map((card) => [formatCard(card), card]));
const MOVES = new Map(
  DECK.flatMap((card) => DESTINATIONS.map((to) => [formatMove({ card, to }), { card, to }])),
);

function parseCard(text: string): Card | undefined {
  return CARDS.get(text);
}

export function parseMove(text: string): Move | undefined {
  return MOVES.get(text);
}

/** Reads what `formatLine` wrote, and throws on anything else. */
export function readLine(text: string): Move[] {
  if (text === '') return [];
  return text.split(' ').map((word) => {
    const move = parseMove(word);
    if (!move) throw new Error(`"${word}" is not a move`);
    return move;
  });
}

/** Reads what `formatPosition` wrote, and throws on anything else. */
export function readPosition(text: string): Position {
  const parsed = parsePosition(text);
  if (!parsed.ok) throw new Error(`Not a position: ${parsed.reason}`);
  return parsed.value;
}

export function parsePosition(text: string): Parsed<Position> {
  const parts = text.split('/');
  if (parts.length !== COLUMN_COUNT) {
    return refuse(`expected ${COLUMN_COUNT} columns joined by " / ", found ${parts.length}`);
  }
  const seen = new Set<Card>();
  const columns: Column[] = [];
  for (const [index, part] of parts.entries()) {
    const column = parseColumn(part.trim(), seen);
    if (!column.ok) return refuse(`column ${index + 1}: ${column.reason}`);
    columns.push(column.value);
  }
  const home: Record<Suit, number> = { C: 0, D: 0, H: 0, S: 0 };
  for (const suit of SUITS) {
    while (home[suit] < KING && !seen.has(cardOf(home[suit] + 1, suit))) home[suit]++;
  }
  const lost = DECK.find((card) => !seen.has(card) && rankOf(card) > home[suitOf(card)]);
  if (lost === undefined) return { ok: true, value: { columns, home } };
  const blocker = formatCard(cardOf(home[suitOf(lost)] + 1, suitOf(lost)));
  return refuse(`${formatCard(lost)} is missing, but cannot be home while ${blocker} is in play`);
}

function parseColumn(text: string, seen: Set<Card>): Parsed<Column> {
  const down: Card[] = [];
  const up: Card[] = [];
  if (text === '') return refuse('write an empty column as "-"');
  for (const word of text === '-' ? [] : text.split(/\s+/)) {
    const card = parseCard(word.toUpperCase());
    const faceUp = CARDS.has(word);
    if (card === undefined || (!faceUp && word !== word.toLowerCase())) {
      return refuse(`${JSON.stringify(word.slice(0, 20))} is not a card such as TH or th`);
    }
    if (seen.has(card)) return refuse(`${formatCard(card)} appears twice`);
    if (!faceUp && up.length > 0) return refuse(`face-down ${word} lies on a face-up card`);
    seen.add(card);
    (faceUp ? up : down).push(card);
  }
  if (down.length > 0 && up.length === 0) return refuse('its exposed card is face down');
  return { ok: true, value: { down, up } };
}

function refuse(reason: string): Parsed<never> {
  return { ok: false, reason };
}
