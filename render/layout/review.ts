import { MOMENT_KINDS, type ReviewCard } from '../../src/app/contract/picture.ts';
import { gapBand, headingBand } from '../art/band.ts';
import { chancesBand, paintMomentSign } from '../art/chances.ts';
import { legendBands, type LegendEntry, SIGN_SIZE } from '../art/legend.ts';
import { BADGES } from '../art/marks.ts';
import { fillBox, fillPath, transformed } from '../art/pen.ts';
import { TRIM } from '../art/table.ts';
import { extended, NOTHING, type Picture, type Piece } from '../picture.ts';
import { layOutBoard, shortestBoardHeight } from './board.ts';
import { markedMoves } from './marks.ts';

/** The plot is lower under a board, so that the cards stay large where height is scarce. */
const PLOT_ROWS = { underBoard: 130, alone: 250 };

function moveLegend({ scene, legend }: ReviewCard): LegendEntry[] {
  return (scene ? markedMoves(scene) : []).map(({ mark }) => ({
    name: mark,
    label: mark === 'played' ? legend.played : legend.better,
    paint(pen) {
      const { shape, colour } = BADGES[mark];
      fillBox(pen, colour, [-SIGN_SIZE / 2, -SIGN_SIZE / 2, SIGN_SIZE, SIGN_SIZE], 6);
      transformed(pen, { scale: 0.8 }, () => fillPath(pen, 'black', shape));
    },
  }));
}

function momentLegend({ moments, legend }: ReviewCard): LegendEntry[] {
  return MOMENT_KINDS.filter((kind) => moments.some((moment) => moment.kind === kind)).map(
    (kind) => ({ name: kind, label: legend[kind], paint: (pen) => paintMomentSign(pen, kind) }),
  );
}

function chartBands(card: ReviewCard, plotRows: number): Piece[] {
  return [
    headingBand(card.title, 'header'),
    chancesBand(card, plotRows),
    ...legendBands(momentLegend(card), 'header'),
    gapBand(10, 'header'),
  ];
}

export function layOutReview(card: ReviewCard): Picture {
  const { scene } = card;
  if (!scene) return extended(NOTHING, chartBands(card, PLOT_ROWS.alone));
  return extended(layOutBoard(scene, shortestBoardHeight(scene)), [
    ...legendBands(moveLegend(card), 'felt'),
    gapBand(6, 'felt'),
    TRIM,
    ...chartBands(card, PLOT_ROWS.underBoard),
  ]);
}
