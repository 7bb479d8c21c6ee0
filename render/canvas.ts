import { createRequire } from 'node:module';
import type * as NodeCanvas from 'canvas';
import { PictureUnavailable } from './unavailable.ts';

let library: typeof NodeCanvas | PictureUnavailable | undefined;

function load(): typeof NodeCanvas | PictureUnavailable {
  try {
    return createRequire(import.meta.url)('canvas') as typeof NodeCanvas;
  } catch (error) {
    const [cause] = (error instanceof Error ? error.message : String(error)).split('\n');
    const machine = `${process.platform}-${process.arch}`;
    return new PictureUnavailable('no-canvas', `node-canvas does not load on ${machine}: ${cause}`);
  }
}

/** node-canvas, loaded on first use so that the bot starts on a machine that has no binary for it. */
export function nodeCanvas(): typeof NodeCanvas {
  library ??= load();
  if (library instanceof PictureUnavailable) throw library;
  return library;
}

/** Why this machine cannot draw, or undefined if it can. */
export function whyNoPictures(): string | undefined {
  library ??= load();
  return library instanceof PictureUnavailable ? library.message : undefined;
}
