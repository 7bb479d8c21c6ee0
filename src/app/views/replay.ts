import type { Line, View } from '../contract/view.ts';
import type { Snapshot } from '../referee/snapshot.ts';
import type { Words } from '../words/index.ts';
import { type Caption, sceneOf } from './scene.ts';

/** A game from deal to win, as an animation. */
export function replayView(
  words: Words,
  snapshots: readonly Snapshot[],
  { title, deck }: Omit<Caption, 'banner'>,
  heading: Line,
): View {
  const caption = { title, deck, banner: words.replay.banner };
  return {
    lines: [heading],
    picture: {
      drawing: { kind: 'replay', scenes: snapshots.map((each) => sceneOf(words, each, caption)) },
      alt: words.replay.alt(title, snapshots.at(-1)?.moveCount ?? 0),
      text: [[words.replay.notMade]],
    },
  };
}
