import { GifReader } from 'omggif';
import { afterAll, describe, expect, it } from 'vitest';
import { closeRenderer, draw, drawBoard, PictureUnavailable } from '../../render/index.ts';
import { WIDTH } from '../../render/picture.ts';
import type { Scene } from '../../src/app/contract/picture.ts';
import { decode } from './pixels.ts';
import { playedScenes, stretched, tallScene, wonGame } from './scenes.ts';

const replay = (scenes: Scene[]) => draw({ kind: 'replay', scenes });

/** Plays a GIF as a viewer would, and gives what is on the screen after each frame. */
function* screens(gif: GifReader): Generator<Buffer> {
  const screen = Buffer.alloc(gif.width * gif.height * 4);
  for (let frame = 0; frame < gif.numFrames(); frame++) {
    expect(gif.frameInfo(frame).disposal).toBe(1);
    gif.decodeAndBlitFrameRGBA(frame, screen);
    yield screen;
  }
}

afterAll(closeRenderer);

describe('a replay', () => {
  it('shows each scene exactly as its PNG does, and holds the last', async () => {
    // These are all of one height, so their PNGs are the size of the GIF.
    const scenes = [0, 0, 14, 15, 60, -1].map((index) => wonGame().at(index)!);
    const image = await replay(scenes);
    expect(image).toMatchObject({ type: 'image/gif', name: 'replay.gif' });
    const gif = new GifReader(image.bytes);
    expect(gif.numFrames()).toBe(scenes.length);
    let frame = 0;
    for (const screen of screens(gif)) {
      expect(screen.equals(decode(drawBoard(scenes[frame++]!)).data)).toBe(true);
    }
    expect(gif.frameInfo(frame - 1).delay).toBeGreaterThan(2 * gif.frameInfo(1).delay);
  });

  it('thins 1,100 scenes to under 2 MB, and still ends on the last', async () => {
    const last = tallScene(25);
    const { bytes } = await replay([...stretched(wonGame(), 1099), last]);
    expect(bytes.length).toBeLessThan(2_000_000);
    const gif = new GifReader(bytes);
    const expected = decode(drawBoard(last));
    expect([gif.width, gif.height]).toEqual([WIDTH, expected.height]);
    expect(gif.numFrames()).toBe(90);
    expect([...screens(gif)].at(-1)!.equals(expected.data)).toBe(true);
  });

  it('stays under 2 MB when every frame is a different board', async () => {
    const scenes = Array.from({ length: 90 }, (_, index) => playedScenes(index + 1, 1)).flat();
    const { bytes } = await replay(scenes);
    expect(bytes.length).toBeLessThan(2_000_000);
    expect(new GifReader(bytes).numFrames()).toBeLessThan(scenes.length);
  });

  it('survives its thread ending and starting again, between other drawings', async () => {
    for (const scene of wonGame().slice(0, 5)) {
      const png = decode(drawBoard(scene));
      const [screen] = screens(new GifReader((await replay([scene])).bytes));
      expect(screen!.equals(png.data)).toBe(true);
      await closeRenderer();
    }
  });

  it('needs a scene', async () => {
    await expect(replay([])).rejects.toThrow('at least one scene');
  });

  it('is made or refused as busy when 300 come at once, and those that wait finish before closing', async () => {
    const scenes = playedScenes(617, 1);
    const results = Promise.allSettled(Array.from({ length: 300 }, () => replay(scenes)));
    await closeRenderer();
    const outcomes = (await results).map((result) =>
      result.status === 'fulfilled'
        ? result.value.type
        : result.reason instanceof PictureUnavailable && result.reason.reason,
    );
    expect(outcomes).toEqual([...Array(16).fill('image/gif'), ...Array(284).fill('busy')]);
    await expect(replay(scenes)).resolves.toMatchObject({ type: 'image/gif' });
  });
});
