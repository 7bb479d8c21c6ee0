import type { ChildProcess } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { GifReader } from 'omggif';
import { describe, expect, it } from 'vitest';
import { draw, drawBoard } from '../../render/index.ts';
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

function nextProcess(): Promise<ChildProcess> {
  return new Promise((resolve) => {
    subscribe('child_process', function onChild(message: any) {
      unsubscribe('child_process', onChild);
      resolve(message.process);
    });
  });
}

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
    expect(gif.frameInfo(frame - 1).delay).toBeGreaterThan(5 * gif.frameInfo(1).delay);
  });

  it('thins 1,100 scenes to under 2 MB, and still ends on the last', async () => {
    const last = tallScene(25);
    const { bytes } = await replay([...stretched(wonGame(), 1099), last]);
    expect(bytes.length).toBeLessThan(2_000_000);
    const gif = new GifReader(bytes);
    const expected = decode(drawBoard(last));
    expect([gif.width, gif.height]).toEqual([WIDTH, expected.height]);
    expect(gif.numFrames()).toBeGreaterThan(60);
    expect([...screens(gif)].at(-1)!.equals(expected.data)).toBe(true);
  });

  it('stays under 2 MB when every frame is a different board', async () => {
    const scenes = Array.from({ length: 120 }, (_, index) => playedScenes(index + 1, 1)).flat();
    const { bytes } = await replay(scenes);
    expect(bytes.length).toBeLessThan(2_000_000);
    expect(new GifReader(bytes).numFrames()).toBeLessThan(scenes.length);
  });

  it('that fails says why, and does not hold up the next', async () => {
    const broken = replay([{} as Scene]);
    const next = replay(playedScenes(617, 1));
    await expect(broken).rejects.toMatchObject({
      cause: { message: expect.stringContaining('TypeError') },
    });
    expect(new GifReader((await next).bytes).numFrames()).toBeGreaterThan(0);
  });

  it.each(['SIGINT', 'SIGTERM'] as const)('is finished in spite of %s', async (signal) => {
    const image = replay(wonGame().slice(0, 3));
    process.kill((await nextProcess()).pid!, signal);
    expect(new GifReader((await image).bytes).numFrames()).toBe(3);
  });

  it('names the signal that killed it', async () => {
    const image = replay(wonGame());
    process.kill((await nextProcess()).pid!, 'SIGKILL');
    await expect(image).rejects.toThrow('ended with SIGKILL');
  });

  it('needs a scene', async () => {
    await expect(replay([])).rejects.toThrow('at least one scene');
  });

  it('is refused when too many are waiting, and those that wait are finished', async () => {
    const scenes = playedScenes(617, 1);
    const results = Promise.allSettled(Array.from({ length: 17 }, () => replay(scenes)));
    const statuses = (await results).map((result) => result.status);
    expect(statuses).toEqual([...Array(16).fill('fulfilled'), 'rejected']);
  });
});
