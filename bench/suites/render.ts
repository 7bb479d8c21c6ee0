import { deflateSync, inflateSync } from 'node:zlib';
import { layOutBoard } from '../../render/layout/board.ts';
import type { Drawing, Scene } from '../../src/app/contract/picture.ts';
import { REVIEW, STANDINGS, STATS } from '../../test/render/cards.ts';
import { fidelity, paintInFullColour } from '../../test/render/pixels.ts';
import { playedScenes, stretched, wonGame } from '../../test/render/scenes.ts';
import { cpuMs, type Figure, percentile, type Suite } from '../report.ts';

// The build, because tsx adds a cost to every function that a layout creates.
const built = new URL('../../dist/render/index.js', import.meta.url).href;
const {
  cardSheet,
  closeRenderer,
  draw,
  drawBoard,
  warmUp,
}: typeof import('../../render/index.ts') = await import(built);

const DEALS = 60;
const OPENING_MOVES = 5;
/** The slow ways are measured on one board in so many. */
const SAMPLING = 40;
const ZLIB_LEVELS = [1, 3, 6];
/** That name, the chunk's checksum, and the closing chunk. */
const PNG_BYTES_AFTER_IDAT_NAME = 4 + 4 + 12;

function cpuEach<T>(items: readonly T[], work: (item: T) => unknown): number {
  const start = cpuMs();
  for (const item of items) work(item);
  return (cpuMs() - start) / items.length;
}

/** The filter bytes and palette indices inside one of our PNGs, which has one IDAT chunk. */
function scanlinesOf(png: Buffer): Buffer {
  const start = png.indexOf('IDAT') + 4;
  return inflateSync(png.subarray(start, start + png.readUInt32BE(start - 8)));
}

/** The fair baseline: zlib on the very same pixels, which it is handed ready-made. */
function againstZlib(sample: Scene[], ourMs: number): Figure[] {
  const pngs = sample.map(drawBoard);
  const pixels = pngs.map(scanlinesOf);
  const total = (files: Buffer[]) => files.reduce((sum, file) => sum + file.length, 0);
  return ZLIB_LEVELS.map((level) => {
    const deflate = (scanlines: Buffer) => deflateSync(scanlines, { level });
    const wrapping = pngs.length * (pngs[0]!.indexOf('IDAT') + PNG_BYTES_AFTER_IDAT_NAME);
    const size = (total(pixels.map(deflate)) + wrapping) / total(pngs);
    const ms = cpuEach(pixels, deflate);
    return {
      name: `CPU for zlib level ${level} to compress the same pixels`,
      value: `${ms.toFixed(1)} ms: ${(ms / ourMs).toFixed(1)} times our CPU, ${size.toFixed(2)} times our size`,
    };
  });
}

function speed(boards: Scene[], sample: Scene[]): Figure[] {
  const plainly = (scene: Scene) => paintInFullColour(layOutBoard(scene)).toBuffer();
  const warming = cpuEach([0], warmUp);
  const firstPass = cpuEach(boards, drawBoard);
  const board = cpuEach(boards, drawBoard);
  sample.slice(0, 5).forEach(plainly);
  const baseline = cpuEach(sample, plainly);
  const canvases = sample.map((scene) => paintInFullColour(layOutBoard(scene)));
  const encoding = cpuEach(canvases, (canvas) => canvas.toBuffer());
  return [
    { name: 'Warming up, once', value: `${warming.toFixed(0)} ms` },
    { name: `CPU a board, first pass over ${boards.length}`, value: `${firstPass.toFixed(2)} ms` },
    { name: 'CPU a board, second pass', value: `${board.toFixed(2)} ms` },
    ...againstZlib(sample, board),
    { name: 'CPU to draw every card and call toBuffer()', value: `${baseline.toFixed(1)} ms` },
    { name: '  of which toBuffer()', value: `${encoding.toFixed(1)} ms` },
    {
      name: 'Share of that CPU',
      value: `1/${(baseline / board).toFixed(0)}`,
      target: '1/20 or less',
      met: baseline / board >= 20,
    },
  ];
}

function quality(boards: Scene[], sample: Scene[]): Figure[] {
  const sizes = boards.map((scene) => drawBoard(scene).length / 1000);
  const median = percentile(sizes, 0.5);
  const worst = Math.min(...sample.map((scene) => fidelity(drawBoard(scene), layOutBoard(scene))));
  return [
    {
      name: 'Median PNG',
      value: `${median.toFixed(1)} KB`,
      target: '25 KB or less',
      met: median <= 25,
    },
    { name: 'Largest PNG', value: `${Math.max(...sizes).toFixed(1)} KB` },
    {
      name: 'Lowest PSNR against full colour',
      value: `${worst.toFixed(1)} dB`,
      target: '35 dB or more',
      met: worst >= 35,
    },
  ];
}

async function cost(name: string, make: () => Promise<Buffer>): Promise<Figure> {
  const start = cpuMs();
  const { length } = await make();
  return { name, value: `${(cpuMs() - start).toFixed(1)} ms, ${(length / 1000).toFixed(0)} KB` };
}

async function otherPictures(): Promise<Figure[]> {
  const drawings: Drawing[] = [
    { kind: 'stats', card: STATS },
    { kind: 'review', card: REVIEW },
    { kind: 'standings', card: STANDINGS },
  ];
  const figures: Figure[] = [];
  for (const drawing of drawings) {
    const make = async () => (await draw(drawing)).bytes;
    figures.push(await cost(`CPU for the ${drawing.kind}, the first time`, make));
    figures.push(await cost('  and again', make));
  }
  return [...figures, await cost('CPU for a card sheet, once', () => cardSheet('classic'))];
}

async function replay(scenes: Scene[]): Promise<Figure> {
  const [start, startLoop] = [performance.now(), performance.eventLoopUtilization()];
  const { bytes } = await draw({ kind: 'replay', scenes });
  const ms = performance.now() - start;
  const { active } = performance.eventLoopUtilization(startLoop);
  await closeRenderer();
  return {
    name: `Replay of ${scenes.length} scenes, starting its thread included`,
    value: `${ms.toFixed(0)} ms (${active.toFixed(0)} on the main thread), ${(bytes.length / 1e6).toFixed(2)} MB`,
    target: 'under 1 s and 2 MB',
    met: ms < 1000 && bytes.length < 2e6,
  };
}

export const run: Suite = async () => {
  const boards = Array.from({ length: DEALS }, (_, index) =>
    playedScenes(index + 1).slice(OPENING_MOVES),
  ).flat();
  const sample = boards.filter((_, index) => index % SAMPLING === 0);
  const figures = [
    ...speed(boards, sample),
    ...quality(boards, sample),
    ...(await otherPictures()),
  ];
  for (const length of [35, 120, 1100]) figures.push(await replay(stretched(wonGame(), length)));
  return figures;
};
