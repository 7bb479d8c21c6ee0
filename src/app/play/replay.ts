import { type History, moments } from '../../engine/history.ts';
import type { Line, View } from '../contract/view.ts';
import { count } from '../old-words.ts';
import { type Caption, sceneOf } from './scene.ts';

/** A game from deal to win, as an animation. */
export function replayView(history: History, caption: Caption, heading: Line): View {
  const all = moments(history);
  const moves = count(all.at(-1)?.moveCount ?? 0, 'move');
  return {
    lines: [heading],
    picture: {
      drawing: { kind: 'replay', scenes: all.map((moment) => sceneOf(moment, caption)) },
      alt: `An animation of ${caption.title}, from the deal to the win in ${moves}.`,
      text: [[`${caption.title}, from the deal to the win in ${moves}.`]],
    },
  };
}
