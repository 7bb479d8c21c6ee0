import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { whyNoPictures } from '../../render/index.ts';
import { REVIEW, STANDINGS, STATS } from './cards.ts';

const drawings = [
  { kind: 'board', scene: REVIEW.scene },
  { kind: 'replay', scenes: [REVIEW.scene] },
  { kind: 'stats', card: STATS },
  { kind: 'review', card: REVIEW },
  { kind: 'standings', card: STANDINGS },
];

// node-canvas picks its binary by `process.arch`, and has none for this one.
const script = `
  Object.defineProperty(process, 'arch', { value: 'mips' });
  const render = await import('./dist/render/index.js');
  render.warmUp();
  const tries = [...${JSON.stringify(drawings)}.map(render.draw), render.cardSheet('classic')];
  const reasons = (await Promise.allSettled(tries)).map(
    ({ reason }) => reason instanceof render.PictureUnavailable && reason.reason,
  );
  await render.closeRenderer();
  console.log(JSON.stringify({ reasons, why: render.whyNoPictures(), canDraw: render.canDraw('語') }));
`;

describe('the renderer', () => {
  it('has no complaint where node-canvas loads', () => {
    expect(whyNoPictures()).toBeUndefined();
  });

  it('loads without a binary for node-canvas, refuses every picture, and says why', async () => {
    const { stdout } = await promisify(execFile)(process.execPath, [
      '--input-type=module',
      '-e',
      script,
    ]);
    expect(JSON.parse(stdout)).toEqual({
      reasons: Array(6).fill('no-canvas'),
      why: expect.stringMatching(/^node-canvas does not load on \w+-mips: .+$/),
      canDraw: true,
    });
  });
});
