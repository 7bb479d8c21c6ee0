import type { Suit } from '../../src/engine/cards.ts';
import type { Colour } from '../palette.ts';
import type { Pen } from '../picture.ts';
import {
  type Box,
  fill,
  fillBox,
  fillDisc,
  fillPath,
  mirrored,
  stroke,
  strokePath,
  trace,
  traceBox,
} from './pen.ts';
import { paintSuit } from './suits.ts';

const PANEL: Box = [-45, 0, 90, 92.3];

type Portrait = (pen: Pen, ink: Colour) => void;

function outlined(pen: Pen, colour: Colour, path: string): void {
  trace(pen, path);
  fill(pen, colour);
  stroke(pen, 'black', 1.15);
}

function paintHead(pen: Pen): void {
  outlined(pen, 'skin', 'M-13 26 L13 26 L13 42 C13 52 6 58 0 58 C-6 58 -13 52 -13 42 Z');
  mirrored(pen, () => {
    fillDisc(pen, 'black', 6, 39, 1.7);
    strokePath(pen, 'black', 1, 'M3 35 Q6 33 10 35');
  });
  strokePath(pen, 'black', 1, 'M-2 46 Q0 47.5 2 46');
}

const king: Portrait = (pen, ink) => {
  fillPath(pen, ink, 'M-42 93 C-42 70 -30 62 -14 58 L14 58 C30 62 42 70 42 93 Z');
  mirrored(pen, () => {
    outlined(pen, 'gold', 'M12 57 L27 62 L17 93 L10 93 Q14 74 12 57 Z');
    outlined(pen, 'paper', 'M12 26 L18 26 Q19 42 23 49 C26 58 14 61 11 54 Z');
  });
  paintHead(pen);
  outlined(pen, 'paper', 'M-13 44 Q-9 51 0 49 Q9 51 13 44 C16 58 8 67 0 72 C-8 67 -16 58 -13 44 Z');
  fillDisc(pen, 'red', 0, 54, 2.4);
  mirrored(pen, () => outlined(pen, 'paper', 'M0 48 C5 45 8 52 13 49 C11 56 3 55 0 51 Z'));
  fillPath(pen, ink, 'M-17 24 C-19 5 19 5 17 24 Z');
  outlined(pen, 'gold', 'M-17.5 29.5 L-22 10 L-10 20 L0 6 L10 20 L22 10 L17.5 29.5 Z');
  for (const x of [-10, 0, 10]) fillDisc(pen, ink, x, 25, 2);
  outlined(pen, 'paper', 'M-35 12 L-31.5 19 L-31.5 60 L-38.5 60 L-38.5 19 Z');
  outlined(pen, 'gold', 'M-42.5 59.5 L-27.5 59.5 L-27.5 63.5 L-42.5 63.5 Z');
  fillBox(pen, 'gold', [-37, 64, 4, 14], 2);
};

const queen: Portrait = (pen, ink) => {
  fillPath(
    pen,
    'black',
    'M0 18 C24 18 19 42 25 54 Q30 68 14 70 L-14 70 Q-30 68 -25 54 C-19 42 -24 18 0 18 Z',
  );
  fillPath(pen, ink, 'M-38 93 C-38 74 -28 68 -15 65 L15 65 C28 68 38 74 38 93 Z');
  outlined(pen, 'gold', 'M-24 67 L-15 64 L15 64 L24 67 Q16 79 0 79 Q-16 79 -24 67 Z');
  outlined(pen, 'skin', 'M-5 54 L5 54 Q5 63 16 64 Q11 74 0 74 Q-11 74 -16 64 Q-5 63 -5 54 Z');
  paintHead(pen);
  fillPath(pen, 'red', 'M-4.5 51 Q-2 48.5 0 50 Q2 48.5 4.5 51 Q0 56 -4.5 51 Z');
  mirrored(pen, () => {
    fillPath(pen, 'black', 'M0 25 Q6 32 14 34 L14 24 Z');
    fillDisc(pen, 'gold', 15, 49, 2.4);
  });
  outlined(
    pen,
    'gold',
    'M-15 25 L-19 12 Q-11 21 -9 10 Q-4 19 0 7 Q4 19 9 10 Q11 21 19 12 L15 25 Q0 21 -15 25 Z',
  );
  mirrored(pen, () => {
    for (const [x, y] of [
      [0, 6],
      [9, 9],
      [19, 11],
    ] as const)
      fillDisc(pen, ink, x, y, 2.3);
  });
  strokePath(pen, 'black', 1.4, 'M35 48 Q37 62 32 76');
  for (let petal = 0; petal < 5; petal++) {
    const angle = (petal * 2 * Math.PI) / 5;
    fillDisc(pen, ink, 35 + 4.6 * Math.sin(angle), 43 - 4.6 * Math.cos(angle), 3.2);
  }
  fillDisc(pen, 'gold', 35, 43, 2.6);
};

const jack: Portrait = (pen, ink) => {
  fillBox(pen, 'black', [-36, 16, 2, 76]);
  outlined(pen, 'paper', 'M-35 6 Q-27 20 -35 28 Q-43 20 -35 6 Z');
  fillPath(pen, ink, 'M-39 93 C-39 72 -28 65 -12 61 L12 61 C28 65 39 72 39 93 Z');
  mirrored(pen, () => {
    fillPath(pen, 'gold', 'M19 63 L25 66 L25 93 L19 93 Z');
    outlined(pen, 'gold', 'M10 26 L17 26 Q18 40 21 46 C24 55 13 57 10 51 Z');
  });
  outlined(pen, 'skin', 'M-6 54 L6 54 L6 62 L0 67 L-6 62 Z');
  mirrored(pen, () => outlined(pen, 'paper', 'M0 66 L7 58 L16 62 L9 72 Z'));
  paintHead(pen);
  strokePath(pen, 'red', 1.5, 'M-4 51 Q0 54 4 51');
  outlined(pen, 'paper', 'M8 22 C12 6 28 3 39 7 C33 10 34 19 8 22 Z');
  fillPath(pen, ink, 'M-17 28 C-32 20 -16 9 0 10 C16 10 26 20 17 27 Z');
  outlined(pen, 'gold', 'M-17 26 Q0 21 17 25 L17 30 Q0 26 -17 31 Z');
};

/** Paints a Jack, Queen or King, with the middle of the panel's top edge at the origin. */
export function paintCourt(pen: Pen, rank: number, suit: Suit, ink: Colour): void {
  traceBox(pen, PANEL, 4);
  fill(pen, 'cream');
  pen.clip();
  [jack, queen, king][rank - 11]?.(pen, ink);
  paintSuit(pen, suit, 'paper', { x: 0, y: rank === 12 ? 85 : 82, size: rank === 12 ? 10 : 13 });
  traceBox(pen, PANEL, 4);
  stroke(pen, ink, 2.3);
}
