import { type Board, isWon } from '../../engine/board.ts';
import {
  type Card,
  cardOf,
  rankLabel,
  rankOf,
  type Suit,
  suitOf,
  SUITS,
} from '../../engine/cards.ts';
import type { Picture, Line, View } from '../contract/view.ts';
import type { Scene } from '../contract/picture.ts';
import type { Settings } from '../players/player.ts';
import { cardLabel } from '../old-words.ts';

const SUIT_NAMES: Readonly<Record<Suit, string>> = {
  C: 'clubs',
  D: 'diamonds',
  H: 'hearts',
  S: 'spades',
};
const RANK_NAMES: Readonly<Record<string, string>> = { A: 'Ace', J: 'Jack', Q: 'Queen', K: 'King' };

export function boardPicture(scene: Scene): Picture {
  return {
    drawing: { kind: 'board', scene },
    alt: altText(scene.board),
    text: textBoard(scene.board),
  };
}

/** Adds a picture to a view, or its text for a player who prefers that. */
export function illustrate(view: View, picture: Picture, { display }: Settings): View {
  return display === 'text'
    ? { ...view, lines: [...view.lines, ...picture.text] }
    : { ...view, picture };
}

/** A line per column, with the exposed card last. */
function textBoard(board: Board): Line[] {
  if (isWon(board.home)) return [[{ bold: 'Home:' }, ' all 52 cards']];
  return [
    [{ bold: 'Home:' }, ` ${topCards(board).map(cardLabel).join(' ') || 'none yet'}`],
    ...board.columns.map(({ hidden, up }, index): Line => {
      const cards = [...(hidden > 0 ? [`(${hidden} hidden)`] : []), ...up.map(cardLabel)];
      return [{ bold: `${index + 1}:` }, ` ${cards.join(' ') || 'empty'}`];
    }),
  ];
}

/** In words, because screen readers differ on how they say the suit signs. */
function altText(board: Board): string {
  const columns = board.columns.map(({ hidden, up }, index) => {
    const cards = [...(hidden > 0 ? [`${hidden} face down`] : []), ...up.map(spoken)];
    return `Column ${index + 1}: ${cards.join(', ') || 'empty'}.`;
  });
  const home = topCards(board).map(spoken).join(', ') || 'none';
  return `Home: ${home}. Each column ends with its exposed card. ${columns.join(' ')}`;
}

function topCards({ home }: Board): Card[] {
  return SUITS.filter((suit) => home[suit] > 0).map((suit) => cardOf(home[suit], suit));
}

function spoken(card: Card): string {
  const rank = rankLabel(rankOf(card));
  return `${RANK_NAMES[rank] ?? rank} of ${SUIT_NAMES[suitOf(card)]}`;
}
