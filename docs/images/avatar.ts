// Draws avatar.png with the renderer's own cards: npx tsx docs/images/avatar.ts
import { writeFileSync } from 'node:fs';
import { paintBack, paintBlank } from '../../render/art/card.ts';
import { CARD_HEIGHT, CARD_WIDTH, paintFace } from '../../render/art/face.ts';
import { fillBox, flood, transformed } from '../../render/art/pen.ts';
import { nodeCanvas } from '../../render/canvas.ts';
import { cardOf, KING } from '../../src/engine/cards.ts';

/** Slack takes a square of 512 to 2,000 pixels. Discord crops it to a circle. */
const SIZE = 1024;

const canvas = nodeCanvas().createCanvas(SIZE, SIZE);
const pen = canvas.getContext('2d');

/** One card of a fan, which turns about a point below the middle of the picture. */
function fanned(turn: number, paint: () => void, lower = 0): void {
  transformed(pen, { x: SIZE * 0.525, y: SIZE * 0.985, scale: SIZE / 202, turn }, () => {
    transformed(pen, { x: -CARD_WIDTH / 2, y: lower - CARD_HEIGHT - 37 }, () => {
      fillBox(pen, 'header', [-1.5, -1.5, CARD_WIDTH + 3, CARD_HEIGHT + 3], 7.5);
      paint();
    });
  });
}

flood(pen, 'felt');
fanned(-0.22, () => paintBack(pen), 5);
fanned(0.14, () => {
  paintBlank(pen, 'paper', 0, 0);
  paintFace(pen, cardOf(KING, 'H'), 'classic');
});
writeFileSync(new URL('avatar.png', import.meta.url), canvas.toBuffer('image/png'));
