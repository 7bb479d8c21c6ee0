import { type Card, cardOf, SUITS } from '../../engine/cards.ts';
import type { Parsed } from '../../engine/notation.ts';
import { tidy } from '../pasted-text.ts';
import { quote } from '../words.ts';

export type Mention =
  | { readonly kind: 'card'; readonly card: Card }
  | { readonly kind: 'column'; readonly column: number }
  | { readonly kind: 'home' | 'empty' };

/** What came before a token: an arrow or "on", a comma or "then", or neither. */
export type Joint = 'onto' | 'then' | 'none';

export type Token = Mention & { readonly joint: Joint };

const RANK_WORDS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');

const RANK = `${RANK_WORDS.join('|')}|10|[2-9atjqk]`;
// After a space, a lone letter must end its word: "4 seven" is not the 4 of spades.
const SUIT = String.raw`\s*(?:of\s*)?(?:club|diamond|heart|spade)s?|[cdhs]|\s+[cdhs]\b`;
const COLUMN = String.raw`(?:column|col|pile|c)?\s*(?:(?<digit>\d)|(?<word>one|${RANK_WORDS.slice(1, 7).join('|')})\b)`;

const LEXEME = new RegExp(
  [
    String.raw`(?<filler>(?:the|move|put|play|please|suit|an)\b)`,
    String.raw`(?<then>(?:then|and)\b|[,;\n])`,
    String.raw`(?<rank>${RANK})(?<suit>${SUIT})`,
    String.raw`(?<onto>onto|on|into|in|to|[>→⇒➡➔➜⟶▶])`,
    String.raw`(?<home>home|foundations?|up|f(?!our|ive|ree)|🏠)`,
    String.raw`(?<empty>empty(?:\s+(?:column|space))?|space|gap|free|e\b)`,
    String.raw`[^\p{L}\p{N}]`,
    COLUMN,
  ].join('|'),
  'uy',
);

const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/:(?:arrow_right|right_arrow|point_right):/g, '>'],
  [/:keycap_ten:|🔟/gu, '10'],
  [/:house:/g, ' home '],
  [/[:_]/g, ' '],
  [/[♣♧]/gu, 'clubs '],
  [/[♦♢]/gu, 'diamonds '],
  [/[♥♡❤]/gu, 'hearts '],
  [/[♠♤]/gu, 'spades '],
];

/** Splits typed moves into cards and places, however they were written. */
export function tokenise(typed: string): Parsed<Token[]> {
  const text = SPELLINGS.reduce(
    (partial, [pattern, word]) => partial.replace(pattern, word),
    rankFirst(tidy(typed).toLowerCase()),
  );
  const tokens: Token[] = [];
  let joint: Joint = 'none';
  for (LEXEME.lastIndex = 0; LEXEME.lastIndex < text.length;) {
    const at = LEXEME.lastIndex;
    const found = LEXEME.exec(text)?.groups;
    if (!found) return { ok: false, reason: `I couldn't read ${quote(wordAround(text, at))}.` };
    if (found.onto) joint = 'onto';
    if (found.then) joint = 'then';
    const mention = mentionOf(found);
    if (!mention) continue;
    tokens.push({ ...mention, joint });
    joint = 'none';
  }
  return { ok: true, value: tokens };
}

function mentionOf(found: Partial<Record<string, string>>): Mention | undefined {
  const { rank, suit, digit, word } = found;
  if (rank && suit) {
    const letter = suit.replace(/^\s*(of\s*)?/, '').charAt(0);
    const value = RANK_WORDS.indexOf(rank) + 1 || Number(rank) || 'a........tjqk'.indexOf(rank) + 1;
    return { kind: 'card', card: cardOf(value, SUITS['cdhs'.indexOf(letter)] ?? 'C') };
  }
  if (digit) return { kind: 'column', column: Number(digit) - 1 };
  if (word) return { kind: 'column', column: Math.max(0, RANK_WORDS.indexOf(word)) };
  if (found.home) return { kind: 'home' };
  return found.empty ? { kind: 'empty' } : undefined;
}

/** Some people write the suit first, as in ♥7 ♠8. */
function rankFirst(text: string): string {
  return /^[♣♦♥♠]/u.test(text) ? text.replace(/([♣♦♥♠])(10|[2-9atjqk])/gu, '$2$1') : text;
}

function wordAround(text: string, at: number): string {
  const start = text.lastIndexOf(' ', at) + 1;
  return /^[^\s,;]*/.exec(text.slice(start))?.[0] ?? '';
}
