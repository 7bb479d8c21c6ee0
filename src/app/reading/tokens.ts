import { type Card, cardOf, SUITS } from '../../engine/cards.ts';
import type { Unread } from './problems.ts';
import { lowerCase } from './spelling.ts';
import { tidy } from './tidy.ts';
import { RANK_LETTERS, RANK_WORDS, toEnglish, type Vocabulary } from './vocabulary.ts';

type Mention =
  | { readonly kind: 'card'; readonly card: Card }
  /** Usually a column, but people also leave out suits, as in "7 on 8". */
  | { readonly kind: 'number'; readonly number: number }
  | { readonly kind: 'home' | 'empty' };

/** What came before a token: an arrow or "on", the word "then", a comma, or none of them. */
type Joint = 'onto' | 'then' | 'comma' | 'none';

export type Token = Mention & { readonly joint: Joint };

const RANK = `${RANK_WORDS.join('|')}|10|[2-9atjqk]`;
// After a space, a lone letter must end its word: "4 seven" is not the 4 of spades.
const SUIT = String.raw`\s*(?:of\s*)?(?:club|diamond|heart|spade)s?|[cdhs]|\s+[cdhs]\b`;
const NUMBER_WORDS = ['one', ...RANK_WORDS.slice(1, 10)];
// Digits may run together, as in "7h210d4". Only a pair that stands by itself is one number.
const DIGITS = String.raw`10|(?<!\d)[1-9]\d(?!\d|${SUIT})|\d`;
// In "foundation 3 5" and "f3s" the digit starts the next move.
const NUMBERED_FOUNDATION = String.raw`(?:f|foundation[\s#]*(?!\d\s*(?:\d(?!\d|${SUIT})|to|on|-?[>→])))[1-4](?!\d|${SUIT})`;

const LEXEME = new RegExp(
  [
    String.raw`(?<filler>(?:the|move|put|play|send|goes|from|please|suit|an|column|col|pile|top of)\b)`,
    String.raw`(?:1st|2nd|3rd|4th|first|second|third|fourth) (?=foundation)`,
    String.raw`(?<then>(?:then|and)\b)`,
    String.raw`(?<comma>[,;、\n])`,
    // These would otherwise start as cards: "th-ree" and "ac-e".
    String.raw`(?!(?:three|ace)\b(?!${SUIT}))(?<rank>${RANK})(?<suit>${SUIT})`,
    String.raw`(?:col(?:umn)?|c)?(?<digits>${DIGITS})(?:(?:st|nd|rd|th) (?=col|pile))?|(?<word>${NUMBER_WORDS.join('|')})\b`,
    String.raw`(?<onto>onto|on|into|in|to|over|[>→⇒➡➔➜⟶▶])`,
    String.raw`(?<home>${NUMBERED_FOUNDATION}|home|foundations?|up|f(?!ree)|🏠)`,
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
  [/:star:|[:_]/g, ' '],
  [/[♣♧]/gu, 'clubs '],
  [/[♦♢]/gu, 'diamonds '],
  [/[♥♡❤]/gu, 'hearts '],
  [/[♠♤]/gu, 'spades '],
];

/**
 * Cyrillic and Greek letters that look like a card's Latin ones, and what a Japanese keyboard makes
 * of an A. Cyrillic Т is left out, since in Russian it is the Ace.
 */
const LOOKALIKES: Readonly<Partial<Record<string, string>>> = {
  а: 'a',
  α: 'a',
  あ: 'a',
  к: 'k',
  κ: 'k',
  τ: 't',
  с: 'c',
  н: 'h',
  η: 'h',
};
/** A rank, a rank and a suit, or a suit after a digit. Alone, Russian с is a word. */
const CARD_LIKE = /(?<!\p{L})(?:[аαкκτatjqk][снηcdhs]?|(?<=\d)[снη])(?!\p{L})|あ(?=[cdhs♣♦♥♠])/gu;

/** Splits typed moves into cards and places, however they were written. */
export function tokenise(typed: string, vocabulary?: Vocabulary): { tokens: Token[] } | Unread {
  const tidied = tidy(typed);
  const english = scan(spelledOut(tidied));
  if ('tokens' in english) return english;
  const translate = (text: string): string =>
    vocabulary ? toEnglish(spelledOut(text), vocabulary) : spelledOut(text);
  const translated = scan(translate(tidied));
  if ('tokens' in translated) return translated;
  // The scan saw rewritten text, so find the player's own word that became the unreadable one.
  const word = wordsIn(tidied).find((each) => wordsIn(translate(each)).includes(translated.word));
  return { problem: { code: 'unreadable-move', typed: word ?? tidied } };
}

/** In lower case, with words for signs and emoji. */
function spelledOut(text: string): string {
  const latin = lowerCase(text).replace(CARD_LIKE, (card) =>
    card.replace(/./g, (letter) => LOOKALIKES[letter] ?? letter),
  );
  return SPELLINGS.reduce(
    (partial, [pattern, word]) => partial.replace(pattern, word),
    withoutListMarkers(rankFirst(latin)),
  );
}

/** The tokens, or else the first word that cannot be read. */
function scan(text: string): { tokens: Token[] } | { word: string } {
  const tokens: Token[] = [];
  let joint: Joint = 'none';
  for (LEXEME.lastIndex = 0; LEXEME.lastIndex < text.length;) {
    const at = LEXEME.lastIndex;
    const found = LEXEME.exec(text)?.groups;
    if (!found) return { word: wordAround(text, at) };
    if (found.onto) joint = 'onto';
    if (found.then) joint = 'then';
    if (found.comma && joint !== 'then') joint = 'comma';
    const mention = mentionOf(found);
    if (!mention) continue;
    tokens.push({ ...mention, joint });
    joint = 'none';
  }
  return { tokens: tokens.filter((_, index) => !numbersFoundation(tokens, index)) };
}

/** The 1 in "as home 1, 7h" is too lonely to start a move. */
function numbersFoundation(tokens: readonly Token[], index: number): boolean {
  const [before, token, after] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  if (before?.kind !== 'home' || token?.kind !== 'number' || token.joint !== 'none') return false;
  return token.number >= 1 && token.number <= SUITS.length && (!after || isParted(after));
}

/** Whether a comma or "then" stands before the token. */
export function isParted({ joint }: Token): boolean {
  return joint === 'comma' || joint === 'then';
}

function mentionOf(found: Partial<Record<string, string>>): Mention | undefined {
  const { rank, suit, digits, word } = found;
  if (rank && suit) {
    const letter = suit.replace(/^\s*(of\s*)?/, '').charAt(0);
    const value = RANK_WORDS.indexOf(rank) + 1 || Number(rank) || RANK_LETTERS.indexOf(rank) + 1;
    return { kind: 'card', card: cardOf(value, SUITS['cdhs'.indexOf(letter)] ?? 'C') };
  }
  if (digits) return { kind: 'number', number: Number(digits) };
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

function wordsIn(text: string): string[] {
  return text.split(/[\s,;、]/);
}

function wordAround(text: string, at: number): string {
  return (wordsIn(text.slice(0, at)).at(-1) ?? '') + (wordsIn(text.slice(at))[0] ?? '');
}
