import type { CanvasRenderingContext2D } from 'canvas';
import type { Colour } from './palette.ts';

/** Every picture is this wide, which lets a piece be compressed before its place is known. */
export const WIDTH = 704;

export type Pen = CanvasRenderingContext2D;

/** An opaque rectangle of artwork. Pieces with the same key must look the same. */
export interface Piece {
  readonly key: string;
  readonly width: number;
  readonly height: number;
  paint(pen: Pen): void;
}

/** Shows the top `rows` rows of a piece. */
export interface Placement {
  readonly piece: Piece;
  readonly x: number;
  readonly y: number;
  readonly rows: number;
}

/** Pieces that never overlap, on felt that is darker behind the header. */
export interface Picture {
  readonly height: number;
  readonly headerHeight: number;
  readonly placements: readonly Placement[];
}

export function place(piece: Piece, x: number, y: number, rows = piece.height): Placement {
  return { piece, x, y, rows };
}

export const NOTHING: Picture = { height: 0, headerHeight: 0, placements: [] };

/** A picture with `bands` added beneath it, each as wide as the picture. */
export function extended(picture: Picture, bands: readonly Piece[]): Picture {
  let { height } = picture;
  const added = bands.map((band) => {
    height += band.height;
    return place(band, 0, height - band.height);
  });
  return { ...picture, height, placements: [...picture.placements, ...added] };
}

export function groundAt({ headerHeight }: Picture, y: number): Colour {
  return y < headerHeight ? 'header' : 'felt';
}
