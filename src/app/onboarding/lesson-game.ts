import type { Move } from '../../engine/board.ts';
import { begin, play, present } from '../../engine/history.ts';
import { readLine, readPosition } from '../../engine/notation.ts';
import { type Snapshot, snapshotOf } from '../play/snapshot.ts';

/** The end of a game, so that there are few cards to read and the fifth move wins. */
const POSITION = '9c 9d 9h 9s kh QD QC TC / ks TS / QS / JH / kd js TD / kc QH / jd jc TH';

/** What each step teaches, its move, and then a tempting move that the rules forbid. */
const SCRIPT = [
  ['fit', 'JH>3 JH>6'],
  ['turn', 'TS>3 TD>3'],
  ['load', 'QD>2 QC>2'],
  ['king', 'KH>4 QH>4'],
  ['home', '9S>F TD>F'],
] as const;

export interface Step {
  readonly topic: (typeof SCRIPT)[number][0];
  readonly move: Move;
  readonly forbidden: Move;
}

export const STEPS: readonly Step[] = SCRIPT.map(([topic, line]) => {
  const [move, forbidden] = readLine(line) as [Move, Move];
  return { topic, move, forbidden };
});

/** The game after so many steps. Only the last sends cards home by itself, which wins. */
export function lessonAfter(steps: number): Snapshot {
  const history = STEPS.slice(0, steps).reduce(
    (sofar, step) => play(sofar, step.move, step === STEPS.at(-1)),
    begin(readPosition(POSITION), 'yukon', false),
  );
  return { ...snapshotOf(present(history)), moveCount: steps };
}
