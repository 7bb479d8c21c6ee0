import type { Scene } from '../../src/app/contract/picture.ts';
import { isWon, type VisibleColumn } from '../../src/engine/board.ts';
import { cardOf, type Suit } from '../../src/engine/cards.ts';
import {
  BACK_ROWS,
  backPiece,
  BODY_ROWS,
  CAP_ROWS,
  FOOT_ROWS,
  FRAME,
  INDEX_ROWS,
  LANE,
} from '../art/card.ts';
import { CARD_HEIGHT } from '../art/face.ts';
import {
  columnNumberPiece,
  EMPTY_COLUMN,
  emptyFoundationPiece,
  landingPiece,
  TRIM,
} from '../art/table.ts';
import { VICTORY_HEIGHT, victoryPiece } from '../art/victory.ts';
import { type Picture, place, type Placement, WIDTH } from '../picture.ts';
import { foundationMark, landingsAt, markOf } from './marks.ts';
import { layOutPile } from './pile.ts';
import { layOutText } from './text.ts';

const MARGIN = 9;
const FOUNDATIONS: readonly Suit[] = ['S', 'H', 'C', 'D'];
const FIRST_FOUNDATION_LANE = 3;

/** How much shows of a covered card: as much as there is room for, within these limits. */
const WIDEST_STEP = 38;
const TIGHTEST_STEP = INDEX_ROWS;
const NUMBERS_ROWS = 34;
const LANDING_ROWS = 40;

/** Heights come in steps, so that the buttons below a board stay put through most moves. */
const LEAST_HEIGHT = 660;
const HEIGHT_STEP = 96;

interface Header {
  readonly height: number;
  readonly top: number;
  /** How much shows of the body of a foundation's card. */
  readonly cardRows: number;
  readonly title: { readonly size: number; readonly baseline: number };
  readonly detail: { readonly size: number; readonly baseline: number };
}

const FULL_HEADER: Header = {
  height: 148,
  top: 11,
  cardRows: BODY_ROWS,
  title: { size: 44, baseline: 68 },
  detail: { size: 34, baseline: 112 },
};

/** Gives a long column the room that the foundations' pictures would take. */
const SLIM_HEADER: Header = {
  height: 66,
  top: 12,
  cardRows: 32,
  title: { size: 29, baseline: 29 },
  detail: { size: 25, baseline: 59 },
};
const TALLEST_WITH_FULL_HEADER = LEAST_HEIGHT + HEIGHT_STEP;

function laneX(lane: number): number {
  return MARGIN + lane * LANE;
}

/** The rows that a column takes apart from its covered face-up cards, with room for two frames. */
function fixedRows({ hidden }: VisibleColumn): number {
  return hidden * BACK_ROWS + CARD_HEIGHT + 3 * FRAME;
}

function landingRows(scene: Scene, index: number): number {
  const hasCards = Boolean(scene.board.columns[index]?.up.length);
  return hasCards && landingsAt(scene, index).length > 0 ? LANDING_ROWS : 0;
}

/** The least room that the columns need below the header. */
function tableRows(scene: Scene): number {
  const needs = scene.board.columns.map(
    (column, index) =>
      fixedRows(column) + (column.up.length - 1) * TIGHTEST_STEP + landingRows(scene, index),
  );
  return NUMBERS_ROWS + Math.max(...needs) + MARGIN;
}

function layOutColumn(
  scene: Scene,
  column: VisibleColumn,
  { index, top, room }: { index: number; top: number; room: number },
): Placement[] {
  const x = laneX(index);
  const landings = landingsAt(scene, index);
  const isTarget = landings.length > 0;
  if (column.up.length === 0) {
    return [place(isTarget ? landingPiece(landings, 'felt', CARD_HEIGHT) : EMPTY_COLUMN, x, top)];
  }
  const backs = Array.from({ length: column.hidden }, (_, depth) =>
    place(backPiece(depth > 0), x, top + depth * BACK_ROWS),
  );
  const spare = room - fixedRows(column) - landingRows(scene, index);
  const { placements, bottom } = layOutPile(scene.deck, {
    cards: column.up,
    x,
    y: top + column.hidden * BACK_ROWS,
    ground: 'felt',
    onCard: column.hidden > 0,
    step: Math.min(WIDEST_STEP, Math.floor(spare / Math.max(1, column.up.length - 1))),
    lastRows: BODY_ROWS,
    markOf: (card) => markOf(scene, card),
  });
  if (isTarget) placements.push(place(landingPiece(landings, 'felt', LANDING_ROWS), x, bottom));
  return backs.concat(placements);
}

function layOutColumns(scene: Scene, headerHeight: number, height: number): Placement[] {
  const top = headerHeight + NUMBERS_ROWS;
  return scene.board.columns.flatMap((column, index) => {
    const number = columnNumberPiece(index + 1);
    return [
      place(number, laneX(index) + (LANE - number.width) / 2, top - FRAME - number.height),
      ...layOutColumn(scene, column, { index, top, room: height - MARGIN - top }),
    ];
  });
}

function layOutFoundation(scene: Scene, suit: Suit, x: number, header: Header): Placement[] {
  const rank = scene.board.home[suit];
  if (rank === 0) {
    const height = CAP_ROWS + header.cardRows + FOOT_ROWS;
    const landings = landingsAt(scene, 'home', suit);
    const slot =
      landings.length > 0
        ? landingPiece(landings, 'header', height)
        : emptyFoundationPiece(suit, height);
    return [place(slot, x, header.top)];
  }
  return layOutPile(scene.deck, {
    cards: [cardOf(rank, suit)],
    x,
    y: header.top,
    ground: 'header',
    onCard: false,
    step: 0,
    lastRows: header.cardRows,
    markOf: () => foundationMark(scene, suit),
  }).placements;
}

function layOutHeader(scene: Scene, header: Header): Placement[] {
  const x = 2 * MARGIN;
  const box = { x, width: laneX(FIRST_FOUNDATION_LANE) - x - MARGIN, ground: 'header' } as const;
  return [
    ...layOutText(scene.title, { ink: 'paper', ...box, ...header.title }),
    ...layOutText(scene.detail, { ink: 'gold', ...box, ...header.detail }),
    ...FOUNDATIONS.flatMap((suit, index) =>
      layOutFoundation(scene, suit, laneX(FIRST_FOUNDATION_LANE + index), header),
    ),
    place(TRIM, 0, header.height),
  ];
}

function layOutVictory(scene: Scene, headerHeight: number, height: number): Placement[] {
  const top = (headerHeight + height - VICTORY_HEIGHT - 140) >> 1;
  return [
    place(victoryPiece(scene.deck), 0, top),
    ...layOutText(scene.banner ?? '', {
      x: MARGIN,
      width: WIDTH - 2 * MARGIN,
      baseline: top + VICTORY_HEIGHT + 98,
      centred: true,
      kerned: true,
      size: 104,
      ink: 'gold',
      ground: 'felt',
    }),
  ];
}

function stepped(rows: number, least = LEAST_HEIGHT): number {
  return least + Math.max(0, Math.ceil((rows - least) / HEIGHT_STEP)) * HEIGHT_STEP;
}

/** The height of the picture that shows all of a scene. */
export function boardHeight(scene: Scene): number {
  const rows = tableRows(scene);
  const full = stepped(FULL_HEADER.height + rows);
  if (full <= TALLEST_WITH_FULL_HEADER) return full;
  return Math.max(TALLEST_WITH_FULL_HEADER, stepped(SLIM_HEADER.height + rows));
}

/** The least height for a scene that shares its picture, in the same steps. */
export function shortestBoardHeight(scene: Scene): number {
  return stepped(SLIM_HEADER.height + tableRows(scene), LEAST_HEIGHT - HEIGHT_STEP);
}

/** `height` must be at least the scene's `shortestBoardHeight`. */
export function layOutBoard(scene: Scene, height = boardHeight(scene)): Picture {
  const isRoomy = FULL_HEADER.height + tableRows(scene) <= height;
  const header = isRoomy ? FULL_HEADER : SLIM_HEADER;
  const layOutTable = isWon(scene.board.home) ? layOutVictory : layOutColumns;
  return {
    height,
    headerHeight: header.height,
    placements: layOutHeader(scene, header).concat(layOutTable(scene, header.height, height)),
  };
}
