import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { whyNoPictures } from '../../render/index.ts';
import { deal } from '../../src/engine/deal.ts';
import { formatPosition } from '../../src/engine/notation.ts';
import { REVIEW, STANDINGS, STATS } from './cards.ts';

const drawings = [
  { kind: 'board', scene: REVIEW.scene },
  { kind: 'replay', scenes: [REVIEW.scene] },
  { kind: 'stats', card: STATS },
  { kind: 'review', card: REVIEW },
  { kind: 'standings', card: STANDINGS },
];

// node-canvas picks its binary by `process.arch`, and has none for this one.
const PRETEND = `Object.defineProperty(process, 'arch', { value: 'mips' });`;

const script = `
  ${PRETEND}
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

  it('makes `yukon render` say why, without a stack trace', async () => {
    const args = [
      '--import',
      `data:text/javascript,${PRETEND}`,
      'dist/src/cli/main.js',
      'render',
      '-o',
      '-',
    ];
    const running = promisify(execFile)(process.execPath, args);
    running.child.stdin!.end(formatPosition(deal(1n)));
    await expect(running).rejects.toMatchObject({
      stdout: '',
      stderr: expect.stringMatching(/^.*cannot draw pictures\. node-canvas does not load.*\n$/),
    });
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
