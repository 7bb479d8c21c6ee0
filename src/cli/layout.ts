import { COLUMN_COUNT } from '../engine/board.ts';
import { DECK, SUITS } from '../engine/cards.ts';
import { type Parsed, parsePosition } from '../engine/notation.ts';
import type { Position } from '../engine/position.ts';

/** `Foundations: H-2 C-A`, which comes first if any card is home. */
const FOUNDATIONS = /^found(?:ation)?s?:/i;
const FOUNDATION_RANKS = '0A23456789TJQK';

/**
 * A position as PySolFC prints it, gathered a line at a time: a column on each line, with `<JD>`
 * for a face-down card. A blank line may be an empty column, or may only part two layouts.
 */
export class Layout {
  #foundations: string | undefined;
  /** The words of each line. */
  #lines: string[][] = [];
  #columns = 0;

  get hasBegun(): boolean {
    return this.#foundations !== undefined || this.#columns > 0;
  }

  get isFull(): boolean {
    return this.#columns === COLUMN_COUNT;
  }

  /** Whether the line starts another layout, though this one has fewer than seven filled lines. */
  endsBefore(line: string): boolean {
    if (FOUNDATIONS.test(line)) return true;
    const isCard = (word: string): boolean => word !== '-';
    return wordsOf(line).some(isCard) && this.#lines.flat().filter(isCard).length >= DECK.length;
  }

  add(line: string): void {
    if (FOUNDATIONS.test(line)) {
      this.#foundations = line.toUpperCase().replaceAll('10', 'T');
      this.#lines = [];
      return;
    }
    const words = wordsOf(line);
    this.#lines.push(words);
    if (words.length > 0) this.#columns++;
  }

  /** The layout after this one, whose first columns may be the blank lines at the end of this. */
  next(): Layout {
    const next = new Layout();
    const lastFilled = this.#lines.findLastIndex((words) => words.length > 0);
    if (this.hasBegun) next.#lines = this.#lines.slice(lastFilled + 1);
    return next;
  }

  parse(): Parsed<Position> {
    const [columns, otherReading] = this.#readings();
    if (!columns) {
      const reason = `expected ${COLUMN_COUNT} columns joined by " / " or on a line each, found ${this.#columns}`;
      return { ok: false, reason };
    }
    if (otherReading) {
      return { ok: false, reason: 'it is unclear which columns are empty, so write each as "-"' };
    }
    const parsed = parsePosition(onOneLine(columns));
    const reason = parsed.ok && this.#disagreement(parsed.value);
    return reason ? { ok: false, reason } : parsed;
  }

  /** Each way to take seven columns from the lines without leaving out a card. */
  #readings(): string[][][] {
    const filled = (lines: string[][]): string[][] => lines.filter((words) => words.length > 0);
    if (this.isFull) return [filled(this.#lines)];
    const starts = this.#foundations === undefined ? [...this.#lines.keys()] : [0];
    return starts
      .map((start) => this.#lines.slice(start, start + COLUMN_COUNT))
      .filter((run) => run.length === COLUMN_COUNT && filled(run).length === this.#columns);
  }

  #disagreement({ home }: Position): string | undefined {
    const line = this.#foundations;
    if (line === undefined) return undefined;
    const stated = (suit: string): string => new RegExp(`${suit}-(\\w)`).exec(line)?.[1] ?? '0';
    const suit = SUITS.find((each) => stated(each) !== FOUNDATION_RANKS[home[each]]);
    if (!suit) return undefined;
    return `the columns leave out cards up to ${suit}-${FOUNDATION_RANKS.charAt(home[suit])}, but the foundations say ${suit}-${stated(suit)}`;
  }
}

/** Freecell Solver starts each column with a colon, so a colon alone is an empty one. */
function wordsOf(line: string): string[] {
  return line === ':' ? ['-'] : (line.replace(/^:/, '').match(/[^\s,;]+/g) ?? []);
}

/** Where no card has angle brackets, small letters mean face down, as they do on one line. */
function onOneLine(columns: readonly string[][]): string {
  const line = columns
    .map((words) => words.join(' ') || '-')
    .join(' / ')
    .replace(/\b10(?=[CDHS])/g, 'T')
    .replace(/\b10(?=[cdhs])/g, 't');
  if (!line.includes('<')) return line;
  return line.replace(/<(\w\w)>|\b\w[cdhs]\b/g, (card, faceDown?: string) =>
    faceDown ? faceDown.toLowerCase() : card.toUpperCase(),
  );
}
