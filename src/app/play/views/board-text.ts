import { type Board, isWon } from '../../../engine/board.ts';
import { type Card, cardOf, SUITS } from '../../../engine/cards.ts';
import type { Scene } from '../../contract/picture.ts';
import type { Line, Picture, View } from '../../contract/view.ts';
import type { Settings } from '../../core/player.ts';
import type { Words } from '../../words/index.ts';

export const MAX_ALT_LENGTH = 1024;

export function boardPicture(words: Words, scene: Scene): Picture {
  return {
    drawing: { kind: 'board', scene },
    alt: altText(words, scene.board),
    text: textBoard(words, scene.board),
  };
}

/** Adds a picture to a view, or its text for a player who prefers that. */
export function illustrate(view: View, picture: Picture, { display }: Settings): View {
  if (display !== 'text') return { ...view, picture };
  const { text, alt } = picture;
  const textPicture = { firstLine: view.lines.length, lineCount: text.length, alt };
  return { ...view, lines: [...view.lines, ...text], textPicture };
}

/** A line per column, with the exposed card last. */
function textBoard({ board: { text }, cards: { label } }: Words, board: Board): Line[] {
  if (isWon(board.home)) return [[{ bold: text.home }, ` ${text.allHome}`]];
  return [
    [{ bold: text.home }, ` ${topCards(board).map(label).join(' ') || text.noneHome}`],
    ...board.columns.map(({ hidden, up }, index): Line => {
      const cards = [...(hidden > 0 ? [text.hidden(hidden)] : []), ...up.map(label)];
      return [{ bold: `${index + 1}:` }, ` ${cards.join(' ') || text.empty}`];
    }),
  ];
}

/** In words where they fit, because screen readers differ on how they say the suit signs. */
function altText({ board: { alt }, cards }: Words, board: Board): string {
  const describe = (name: (card: Card) => string): string =>
    [
      alt.home(topCards(board).map(name)),
      ...board.columns.map(({ hidden, up }, index) => alt.column(index + 1, hidden, up.map(name))),
    ].join(' ');
  const spoken = describe(cards.spoken);
  return spoken.length <= MAX_ALT_LENGTH ? spoken : describe(cards.label);
}

function topCards({ home }: Board): Card[] {
  return SUITS.filter((suit) => home[suit] > 0).map((suit) => cardOf(home[suit], suit));
}
