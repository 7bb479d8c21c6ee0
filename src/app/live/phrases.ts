import { DECK } from '../../engine/cards.ts';
import { commandAsText } from '../contract/commands.ts';
import type { Line } from '../contract/view.ts';
import type { Labels, Phrase } from '../contract/web.ts';
import type { Words } from '../words/index.ts';

/** The catalogue, and the display names of the players that its lines may mention. */
export interface Voice {
  readonly words: Words;
  readonly names: ReadonlyMap<string, string>;
}

export function labelsOf({ tag, web, cards }: Words): Labels {
  return {
    ...web.page,
    language: tag,
    cards: DECK.map(cards.spoken),
    signs: DECK.map(cards.label),
  };
}

/** A chat's line without the parts that only a chat can show. */
export function phraseOf({ words, names }: Voice, line: Line): Phrase {
  return line.map((part) => {
    if (typeof part === 'string' || 'bold' in part || 'time' in part) return part;
    if ('user' in part) return { bold: names.get(part.user) ?? words.board.someone };
    if ('command' in part) return commandAsText(part.command);
    return 'code' in part ? part.code : '';
  });
}

/** The catalogue with its moves in words, for a screen reader. */
export function aloud(words: Words): Words {
  return { ...words, cards: { ...words.cards, move: words.cards.spokenMove } };
}

/** A phrase with its cards in words. */
export function spokenPhrase({ cards }: Words, phrase: Phrase): Phrase {
  const inWords = (text: string): string =>
    DECK.reduce((said, card) => said.replaceAll(cards.label(card), cards.spoken(card)), text);
  return phrase.map((part) => {
    if (typeof part === 'string') return inWords(part);
    return 'bold' in part ? inWords(part.bold) : part;
  });
}

/** For a phrase that holds no time. */
export function textOf(phrase: Phrase): string {
  return phrase
    .map((part) => (typeof part === 'string' ? part : 'bold' in part ? part.bold : ''))
    .join('');
}
