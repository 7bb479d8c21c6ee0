import type { Drawing, Scene } from '../src/app/contract/picture.ts';
import { DECK } from '../src/engine/cards.ts';
import { bodyPiece } from './art/card.ts';
import { whyNoPictures } from './canvas.ts';
import { layOutBoard } from './layout/board.ts';
import { layOutStats } from './layout/stats.ts';
import { createPngEncoder, type PngEncoder } from './png/encoder.ts';
import { drawReplay } from './replay/pool.ts';
import { typicalPieces } from './typical.ts';
import { PictureUnavailable } from './unavailable.ts';

export { canDraw } from './fonts/characters.ts';
export { COLOURS } from './palette.ts';
export { cardSheet, SHEET } from './sheet.ts';
export { whyNoPictures } from './canvas.ts';
export { closeReplayPool as closeRenderer } from './replay/pool.ts';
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

export async function draw(drawing: Drawing): Promise<Image> {
  switch (drawing.kind) {
    case 'board':
      return { bytes: drawBoard(drawing.scene), type: 'image/png', name: 'board.png' };
    case 'stats': {
      const bytes = pngEncoder().encode(layOutStats(drawing.card));
      return { bytes, type: 'image/png', name: 'stats.png' };
    }
    case 'review':
    case 'standings':
      throw new PictureUnavailable('busy', `A ${drawing.kind} picture cannot be drawn`);
    case 'replay':
      return { bytes: await drawReplay(drawing.scenes), type: 'image/gif', name: 'replay.gif' };
  }
}

/** Prepares the cards that most boards show, so that the first clicks do not wait for them. */
export function warmUp(): void {
  if (whyNoPictures() !== undefined) return;
  for (const mark of ['none', 'moved', 'turned'] as const) {
    for (const card of DECK) pngEncoder().prepare(bodyPiece(card, 'classic', mark));
  }
}
