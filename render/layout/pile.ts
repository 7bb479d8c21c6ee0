import type { Scene } from '../../src/app/contract/picture.ts';
import type { Card } from '../../src/engine/cards.ts';
import {
  bodyPiece,
  CAP_ROWS,
  capPiece,
  footPiece,
  FRAME,
  LANE,
  railPiece,
  type Surroundings,
} from '../art/card.ts';
import { type Mark, MARK_STYLES } from '../art/marks.ts';
import type { Colour } from '../palette.ts';
import { place, type Placement } from '../picture.ts';

/** Face-up cards that overlap downwards. */
interface Pile {
  readonly cards: readonly Card[];
  readonly x: number;
  readonly y: number;
  readonly ground: Colour;
  /** Whether the first card lies on a face-down one. */
  readonly onCard: boolean;
  /** How much shows of each covered card, and of the body of the last. */
  readonly step: number;
  readonly lastRows: number;
  markOf(card: Card): Mark;
}

export function layOutPile(
  deck: Scene['deck'],
  pile: Pile,
): { placements: Placement[]; bottom: number } {
  const { cards, x, ground } = pile;
  const placements: Placement[] = [];
  let around: Surroundings = { ground, frame: undefined };
  let y = pile.y;
  cards.forEach((card, depth) => {
    const mark = pile.markOf(card);
    const { frame } = MARK_STYLES[mark];
    const onCard = pile.onCard || depth > 0;
    // With nothing beneath, a frame grows upwards and the card stays level with its neighbours.
    if (frame && !onCard) y -= FRAME;
    const cap = capPiece(mark, around, onCard);
    placements.push(place(cap, x, y));
    y += cap.height;

    if (frame) around = { ground, frame };
    const isLast = depth === cards.length - 1;
    const rows = isLast ? pile.lastRows : pile.step - CAP_ROWS;
    placements.push(place(bodyPiece(card, deck, mark), x + FRAME, y, rows));
    if (around.frame) {
      placements.push(
        place(railPiece(around.frame, 'left'), x, y, rows),
        place(railPiece(around.frame, 'right'), x + LANE - FRAME, y, rows),
      );
    }
    y += rows;

    if (isLast) {
      const foot = footPiece(mark, around);
      placements.push(place(foot, x, y));
      y += foot.height;
    }
  });
  return { placements, bottom: y };
}
