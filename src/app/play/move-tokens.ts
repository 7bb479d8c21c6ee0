import { type Card, cardOf, SUITS } from '../../engine/cards.ts';
import type { Parsed } from '../../engine/notation.ts';
import { tidy } from '../pasted-text.ts';
import { quote } from '../old-words.ts';

type Mention =
  | { readonly kind: 'card'; readonly card: Card }
  /** Usually a column, but people also leave out suits, as in "7 on 8". */
  | { readonly kind: 'number'; readonly number: number }
  | { readonly kind: 'home' | 'empty' };

/** What came before a token: an arrow or "on", the word "then", a comma, or none of them. */
type Joint = 'onto' | 'then' | 'comma' | 'none';

export type Token = Mention & { readonly joint: Joint };

const RANK_WORDS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');

const RANK = `${RANK_WORDS.join('|')}|10|[2-9atjqk]`;
// After a space, a lone letter must end its word: "4 seven" is not the 4 of spades.
const SUIT = String.raw`\s*(?:of\s*)?(?:club|diamond|heart|spade)s?|[cdhs]|\s+[cdhs]\b`;
const NUMBER_WORDS = ['one', ...RANK_WORDS.slice(1, 9)];

const LEXEME = new RegExp(
  [
    String.raw`(?<filler>(?:the|move|put|play|send|goes|from|please|suit|an|column|col|pile|top of)\b)`,
    String.raw`(?<then>(?:then|and)\b)`,
    String.raw`(?<comma>[,;\n])`,
    // These would otherwise start as cards: "th-ree" and "ac-e".
    String.raw`(?!(?:three|ace)\b(?!${SUIT}))(?<rank>${RANK})(?<suit>${SUIT})`,
    String.raw`(?:col(?:umn)?|c)?(?<digit>\d)(?:(?:st|nd|rd|th) (?=col|pile))?|(?<word>${NUMBER_WORDS.join('|')})\b`,
    String.raw`(?<onto>onto|on|into|in|to|over|[>→⇒➡➔➜⟶▶])`,
    String.raw`(?<home>home|foundations?|up|f(?!ree)|🏠)`,
    String.raw`(?<empty>(?:a )?(?:empty(?:\s+space)?|space|gap|free)|e\b)`,
    // A backward arrow is left unread, since ignoring it would reverse the move.
    String.raw`[^\p{L}\p{N}<←⬅]`,
  ].join('|'),
  'uy',
);

const SUIT_FIRST = /([♣♦♥♠])(10|[2-9atjqk])/gu;
const SUIT_FIRST_WORD = /(?<=[cdhs♣♦♥♠] )([♣♦♥♠])(10|[2-9atjqk])\b/gu;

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
    withoutListMarkers(rankFirst(tidy(typed).toLowerCase())),
  );
  const tokens: Token[] = [];
  let joint: Joint = 'none';
  for (LEXEME.lastIndex = 0; LEXEME.lastIndex < text.length;) {
    const at = LEXEME.lastIndex;
    const found = LEXEME.exec(text)?.groups;
    if (!found) return { ok: false, reason: `I couldn't read ${quote(wordAround(text, at))}.` };
    if (found.onto) joint = 'onto';
    if (found.then) joint = 'then';
    if (found.comma && joint !== 'then') joint = 'comma';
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
  if (digit) return { kind: 'number', number: Number(digit) };
  if (word) return { kind: 'number', number: NUMBER_WORDS.indexOf(word) + 1 };
  if (found.home) return { kind: 'home' };
  return found.empty ? { kind: 'empty' } : undefined;
}

/** Some people write the suit first, as in ♥7 ♠8. */
function rankFirst(text: string): string {
  return text.replace(/^[♣♦♥♠]/u.test(text) ? SUIT_FIRST : SUIT_FIRST_WORD, '$2$1');
}

/** The numbers in "1. 7h 8s 2. as" are not columns. */
function withoutListMarkers(text: string): string {
  return /^\d+[.)]\s/.test(text) ? text.replace(/(?<=^|\s)\d+[.)]\s/g, ' then ') : text;
}

function wordAround(text: string, at: number): string {
  const start = text.lastIndexOf(' ', at) + 1;
  return /^[^\s,;]*/.exec(text.slice(start))?.[0] ?? '';
}
