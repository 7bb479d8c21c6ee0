import { drawBoard, whyNoPictures } from '../../render/index.ts';
import { deal } from '../engine/deal.ts';
import { visible } from '../engine/position.ts';

/** The first picture takes half a second of CPU, which on a slow host would cost a player their click. */
export function drawFirstPicture(): void {
  if (whyNoPictures() !== undefined) return;
  drawBoard({ board: visible(deal(1n)), deck: 'classic', title: 'Yukon', detail: '0' });
}

export function picturesWarning(): string | undefined {
  const cause = whyNoPictures()?.replace(/\.$/, '');
  return (
    cause &&
    `Boards are sent as text, because ${cause}. Run npm ci on this machine, without --omit=optional. ` +
      'If that does not help, node-canvas has no binary for it.'
  );
}
