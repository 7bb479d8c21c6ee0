import { type Call, type Handled, refuse, type Refused } from '../call.ts';
import type { Action } from '../controls.ts';
import { type Decide, decideAtOnce, outOfPlay, type Ruling } from './actions.ts';
import { hint, review, rewind } from './assistance.ts';
import type { Overlay } from './board-view.ts';
import { redrawBoard, sendBoard } from './delivery.ts';
import { revise } from './game.ts';
import type { Seat, Seated, Sitting, Step } from './seat.ts';

/** The game and revision that a button was made for. */
export interface Stamp {
  readonly game: string;
  readonly revision: number;
}

type Verdict =
  Refused | { readonly status: 'stale' | 'asked' | 'done'; readonly overlay?: Overlay };

const STALE: Overlay = {
  note: ['That board was out of date, so nothing was played. Here is the latest.'],
};

/** Answers a click on any game's board. */
export async function clickBoard(call: Call, seat: Seat, stamp: Stamp, action: Action): Handled {
  const judged = (decide: Decide): Promise<{ sitting: Sitting; result: Verdict } | undefined> =>
    seat.update((seated) => judge(seated, stamp, action, decide, call.now()));

  let outcome;
  if (action.verb === 'hint' || action.verb === 'rewind' || action.verb === 'review') {
    // Solving takes too long for an update, so the click is judged before it and again after.
    outcome = await judged(() => ({}));
    if (outcome && 'status' in outcome.result && outcome.result.status === 'done') {
      const ruling = await { hint, rewind, review }[action.verb](call.solver, outcome.sitting.game);
      outcome = await judged(() => ruling);
    }
  } else {
    outcome = await judged((seated) => decideAtOnce(seated, action));
  }

  if (!outcome) return seat.empty;
  const { sitting, result } = outcome;
  if ('refusal' in result) return result;
  if (result.status !== 'stale') return redrawBoard(call, seat, sitting, result.overlay);
  // An earlier game's board is left as it is, since it may show a result.
  if (sitting.game.id !== stamp.game) return sendBoard(call, seat, sitting, STALE);
  const { tooLate } = sitting.frame;
  await redrawBoard(call, seat, sitting, tooLate ? undefined : STALE);
  return tooLate && refuse(...tooLate);
}

function judge(
  seated: Seated,
  stamp: Stamp,
  action: Action,
  decide: Decide,
  now: number,
): Step<Verdict> {
  const { game } = seated;
  if (game.id !== stamp.game || game.revision !== stamp.revision)
    return { result: { status: 'stale' } };

  const objection = outOfPlay(game, action.verb) ?? seated.objection?.(action);
  if (objection && 'refusal' in objection) return { result: objection, passive: true };
  if (objection && action.verb !== 'move' && !action.confirmed) {
    const dialog = { kind: 'caution', caution: objection, verb: action.verb } as const;
    return { result: { status: 'asked', overlay: { dialog } } };
  }

  const ruling: Ruling = decide(seated);
  if ('refusal' in ruling) return { result: ruling, passive: true };
  return {
    game: ruling.changes && revise(game, ruling.changes, now),
    result: { status: 'done', overlay: ruling.overlay },
  };
}
