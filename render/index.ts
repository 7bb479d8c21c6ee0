import { createCanvas } from 'canvas';
import type { Drawing, Scene } from '../src/app/contract/picture.ts';

export interface Image {
  readonly bytes: Buffer;
  readonly type: 'image/png' | 'image/gif';
  readonly name: string;
}

function sketch(content: object): Buffer {
  const canvas = createCanvas(800, 200);
  const pen = canvas.getContext('2d');
  const lines = JSON.stringify(content).match(/.{1,120}/g) ?? [];
  lines.forEach((line, index) => pen.fillText(line, 8, 16 + index * 14));
  return canvas.toBuffer();
}

export function drawBoard(scene: Scene): Buffer {
  return sketch(scene);
}

export function draw(drawing: Drawing): Promise<Image> {
  const bytes = drawing.kind === 'board' ? drawBoard(drawing.scene) : sketch(drawing);
  return Promise.resolve({ bytes, type: 'image/png', name: `${drawing.kind}.png` });
}

export function warmUp(): void {
  sketch({});
}

export function closeRenderer(): Promise<void> {
  return Promise.resolve();
}
