import { type Suit, SUITS } from '../../engine/cards.ts';
import { hiragana } from './spelling.ts';
import { tidy } from './tidy.ts';

type WordList = readonly string[];

/**
 * A language's own words for typed moves, in each form that people type. Case does not matter,
 * accents may be left off, and katakana may be typed as hiragana.
 * Text that can be read as English is, so a letter that English uses for
 * another card, such as C for cœur, has no effect.
 */
export interface Vocabulary {
  /** Words and letters by rank, from 1 for the Ace: `{ 12: ['Dame', 'D'] }`. */
  readonly ranks?: Readonly<Partial<Record<number, WordList>>>;
  /** Words and letters. A suit may stand before or after its rank. */
  readonly suits?: Readonly<Partial<Record<Suit, WordList>>>;
  /** What joins a rank and a suit: "de", "の". */
  readonly of?: WordList;
  /** Must include the word on the move buttons, and so must `empty`. */
  readonly home?: WordList;
  readonly empty?: WordList;
  readonly onto?: WordList;
  /** What parts two moves. */
  readonly next?: WordList;
  /** Words to skip: "the", "column", "please". */
  readonly filler?: WordList;
}

export const RANK_WORDS = 'ace two three four five six seven eight nine ten jack queen king'.split(
  ' ',
);
export const RANK_LETTERS = 'a23456789tjqk';
const SUIT_WORDS: Record<Suit, string> = { C: 'club', D: 'diamond', H: 'heart', S: 'spade' };

// `\b` knows only ASCII. Scripts that are written without spaces need no edge at all.
const SPACED = String.raw`[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]`;
const EDGE = `(?:(?<!${SPACED})|(?!${SPACED}))`;

type Translator = (text: string) => string;
const translators = new WeakMap<Vocabulary, Translator>();

/** Rewrites tidied, lower-case moves with English words. */
export function toEnglish(text: string, vocabulary: Vocabulary): string {
  const translate = translators.get(vocabulary) ?? translatorFor(vocabulary);
  translators.set(vocabulary, translate);
  return translate(text);
}

function translatorFor(vocabulary: Vocabulary): Translator {
  const ranks = glossary([
    ...RANK_WORDS.map((word, index) => [word, vocabulary.ranks?.[index + 1]] as const),
    ...RANK_WORDS.map((word, index) => [word, [word, RANK_LETTERS.charAt(index)]] as const),
    ['ten', ['10']],
  ]);
  const suits = glossary([
    ...SUITS.map((suit) => [SUIT_WORDS[suit], vocabulary.suits?.[suit]] as const),
    ...SUITS.map((suit) => {
      const word = SUIT_WORDS[suit];
      return [word, [word, `${word}s`, suit]] as const;
    }),
  ]);
  const others = glossary([
    ['', vocabulary.filler],
    ['onto', vocabulary.onto],
    ['then', vocabulary.next],
    ['home', vocabulary.home],
    ['empty', vocabulary.empty],
  ]);
  const joint = String.raw`[\s-]*(?:(?:${anyOf(glossary([['of', ['of', ...(vocabulary.of ?? [])]]]))})\s*)?`;
  const rankFirst = `(${anyOf(ranks)})${joint}(${anyOf(suits)})`;
  // "c2" is a column.
  const suitFirst = `(?![cdhs]${EDGE})(${anyOf(suits)})${joint}(${anyOf(ranks)})`;
  const pattern = new RegExp(
    `${EDGE}(?:${rankFirst}|${suitFirst}|(${anyOf(others)}))${EDGE}`,
    'gu',
  );

  return (text) =>
    text.replace(pattern, (_, ...groups: (string | undefined)[]) => {
      const [rank = groups[3], suit = groups[2], , , other = ''] = groups;
      if (!rank || !suit) return ` ${others.get(other) ?? ''} `;
      return ` ${ranks.get(rank) ?? ''} of ${suits.get(suit) ?? ''} `;
    });
}

/** From each spelling to its English word. Of two entries for a spelling, the later one wins. */
function glossary(
  entries: readonly (readonly [string, WordList | undefined])[],
): Map<string, string> {
  const spellings = (word: string): string[] => {
    const exact = tidy(word).toLowerCase();
    const plain = exact.normalize('NFD').replace(/(?<=[a-zе])\p{M}/gu, '');
    const forms = [plain.normalize('NFC').replace('œ', 'oe'), exact, hiragana(exact)];
    return forms.flatMap((form) => [form, form.replaceAll('ー', '-')]);
  };
  return new Map(
    entries.flatMap(([english, words = []]) =>
      words.flatMap(spellings).map((spelling) => [spelling, english] as const),
    ),
  );
}

function anyOf(words: ReadonlyMap<string, string>): string {
  const longestFirst = [...words.keys()].sort((a, b) => b.length - a.length);
  return (
    longestFirst.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|') || '(?!)'
  );
}
