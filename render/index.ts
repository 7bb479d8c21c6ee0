import type { Drawing, Scene } from '../src/app/contract/picture.ts';
import { DECK } from '../src/engine/cards.ts';
import { bodyPiece } from './art/card.ts';
import { whyNoPictures } from './canvas.ts';
import { layOutBoard } from './layout/board.ts';
import { layOutReview } from './layout/review.ts';
import { layOutStandings } from './layout/standings.ts';
import { layOutStats } from './layout/stats.ts';
import type { Picture } from './picture.ts';
import { createPngEncoder, type PngEncoder } from './png/encoder.ts';
import { drawReplay } from './replay/pool.ts';
import { typicalPieces } from './typical.ts';

export { canDraw } from './fonts/characters.ts';
export { COLOURS } from './palette.ts';
export { cardSheet, SHEET } from './sheet.ts';
export { whyNoPictures } from './canvas.ts';
export { closeReplayPool as closeRenderer, onReplayShed } from './replay/pool.ts';
export { PictureUnavailable } from './unavailable.ts';

export interface Image {
  readonly bytes: Buffer;
  readonly type: 'image/png' | 'image/gif';
  readonly name: string;
}

let encoder: PngEncoder | undefined;

function pngEncoder(): PngEncoder {
  return (encoder ??= createPngEncoder(typicalPieces()));
}

/** A board as a PNG. The same scene always gives the same bytes. */
export function drawBoard(scene: Scene): Buffer {
  return pngEncoder().encode(layOutBoard(scene));
}

function still(picture: Picture, name: string): Image {
  return { bytes: pngEncoder().encode(picture), type: 'image/png', name: `${name}.png` };
}

/** Rejects with `PictureUnavailable` if this machine cannot draw, or too many replays are waiting. */
export async function draw(drawing: Drawing): Promise<Image> {
  switch (drawing.kind) {
    case 'board':
      return still(layOutBoard(drawing.scene), drawing.kind);
    case 'stats':
      return still(layOutStats(drawing.card), drawing.kind);
    case 'review':
      return still(layOutReview(drawing.card), drawing.kind);
    case 'standings':
      return still(layOutStandings(drawing.card), drawing.kind);
    case 'replay':
      return { bytes: await drawReplay(drawing.scenes), type: 'image/gif', name: 'replay.gif' };
  }
}

/** Prepares the cards that most boards show, so that a measurement leaves out their first drawing. */
export function warmUp(): void {
  if (whyNoPictures() !== undefined) return;
  for (const mark of ['none', 'movable', 'moved', 'turned'] as const) {
    for (const card of DECK) pngEncoder().prepare(bodyPiece(card, 'classic', mark));
  }
}
