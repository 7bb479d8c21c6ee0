import { ascentOf, glyphPiece, type Lettering } from '../art/glyph.ts';
import { SHRINKING } from '../art/writing.ts';
import { drawable } from '../fonts/characters.ts';
import { type Piece, place, type Placement } from '../picture.ts';

interface TextBox extends Lettering {
  readonly x: number;
  readonly baseline: number;
  readonly width: number;
  readonly centred?: boolean;
  /** Sets the text as one piece if it fits: better spaced, but only for text that seldom varies. */
  readonly kerned?: boolean;
}

function widthOf(glyphs: readonly Piece[]): number {
  return glyphs.reduce((sum, glyph) => sum + glyph.width, 0);
}

/** Shrinks the text until it fits, and cuts it short if that is not enough. */
function fit(text: string, box: TextBox): { glyphs: Piece[]; size: number } {
  const characters = Array.from(drawable(text));
  if (characters.length === 0) return { glyphs: [], size: box.size };
  const parts = box.kerned ? [characters.join('')] : characters;
  let size = box.size;
  let glyphs: Piece[] = [];
  const glyphOf = (text: string): Piece =>
    glyphPiece({ text, size, ink: box.ink, ground: box.ground });
  for (const share of SHRINKING) {
    size = Math.round(box.size * share);
    glyphs = parts.map(glyphOf);
    if (widthOf(glyphs) <= box.width) return { glyphs, size };
  }
  if (box.kerned) return fit(text, { ...box, kerned: false });
  const ellipsis = glyphOf('…');
  while (widthOf(glyphs) + ellipsis.width > box.width) glyphs.pop();
  return { glyphs: [...glyphs, ellipsis], size };
}

/** One line of text, a piece for each character, so that new captions need no new artwork. */
export function layOutText(text: string, box: TextBox): Placement[] {
  const { glyphs, size } = fit(text, box);
  let x = box.x + (box.centred ? (box.width - widthOf(glyphs)) >> 1 : 0);
  return glyphs.map((glyph) => {
    x += glyph.width;
    return place(glyph, x - glyph.width, box.baseline - ascentOf(size));
  });
}
