import { act, type Played, revisit, turnTo } from '../games/act.ts';
import type { Outcome, Target } from '../games/keepers.ts';
import type { Action, GameRef, Stamp } from '../reading/actions.ts';
import { button, type Press } from '../reading/controls.ts';
import type { Vocabulary } from '../reading/vocabulary.ts';
import type { Objection } from '../referee/codes.ts';
import type { Extras } from '../views/board-view.ts';
import { objectionView, questionView } from '../views/objections.ts';
import { wordsFor } from '../words/index.ts';
import {
  type Call,
  decline,
  type Declined,
  type Handled,
  rewrite,
  takeSpareCall,
  tell,
} from './call.ts';
import { redrawBoard, refreshBoard, sendBoard, updateBoard } from './delivery.ts';
import { matchLanguage } from './language.ts';
import { openBoard } from './open-board.ts';
import { reviewPastGame } from './past-review.ts';

/** How often a turn may call the store. */
const MOST_CALLS = { click: 2, typed: 3 };

/** Brings a game to the bottom of the channel as it stands. `show` can add to that. */
export async function showGame(
  call: Call,
  target: Target,
  show = (outcome: Outcome): Handled => sendBoard(call, outcome),
): Handled {
  const found = await turnTo(call, target);
  await matchLanguage(call, found);
  return 'code' in found ? object(call, found) : show(found);
}

/** Answers a click on any game's board. */
export async function pressButton(call: Call, ref: GameRef, seen: Stamp, press: Press): Handled {
  if (press.verb === 'open') return openBoard(call, ref, seen.game);
  const wouldMoveToDm = call.conversation.repliesInDm && call.clicked && !call.isInDm;
  const caller = wouldMoveToDm ? { ...call, wouldMoveToDm } : call;
  const answer = await (isAction(press)
    ? act(caller, ref, { action: press, seen })
    : revisit(caller, ref, seen));
  await matchLanguage(call, answer.outcome);
  if (answer.objection) return object(call, answer.objection);
  return withinLimit(call, MOST_CALLS.click, answer, () => showPress(call, seen, press, answer));
}

async function showPress(call: Call, seen: Stamp, press: Press, played: Played): Handled {
  const { outcome, question } = played;
  // The board of a game that is gone is left as it is, since it may show a result.
  if (outcome.stamp.game !== seen.game) {
    if (press.verb === 'review') return reviewPastGame(call, outcome, seen, press.at);
    return sendBoard(call, outcome);
  }
  if (outcome.kind !== 'table') {
    const note = played.isPutOff ? [call.words.casual.pressAgain] : undefined;
    return redrawBoard(call, outcome, { question, note, menu: press.verb === 'more' });
  }

  if (question) return tell(call, questionView(call.words, outcome, question));
  const isLate = outcome.events.some((event) => event.code === 'out-of-date' && event.byAnother);
  const { tooLate, done } = call.words.table;
  if (!call.clicked && 'confirmed' in press && press.confirmed) {
    await rewrite(call, isLate ? tooLate : done);
    return (await refreshBoard(call, call.words, outcome)) ? undefined : sendBoard(call, outcome);
  }
  await redrawBoard(call, outcome);
  // A private copy of the table was clicked, and the others must see the move too.
  if (!call.clicked) await refreshBoard(call, call.words, outcome);
  return isLate ? decline(tooLate) : undefined;
}

/** Answers a typed move, undo, redo or hint, in the game that the caller last touched. */
export async function typeAction(call: Call, action: Action): Handled {
  const answer = await act(call, 'last-touched', { action });
  await matchLanguage(call, answer.outcome);
  const { note, buttons } = pointToTable(call, answer.outcome);
  if (!answer.objection) {
    const { outcome, question } = answer;
    return withinLimit(call, MOST_CALLS.typed, answer, () =>
      updateBoard(call, outcome, { question, note, buttons }),
    );
  }
  const view = objectionView(call.words, answer.objection);
  return decline(note && buttons ? { lines: [...view.lines, note], controls: [buttons] } : view);
}

/** Moves may be typed in the language of the board's buttons, or in that of the platform. */
export function typeMoves(call: Call, text: string): Handled {
  const vocabularyOf = (tag?: string): Vocabulary => wordsFor(tag).reading.vocabulary;
  return typeAction(call, {
    verb: 'typed',
    text,
    vocabularies: (language = call.locale) => [vocabularyOf(language), vocabularyOf(call.locale)],
  });
}

export function object(call: Call, objection: Objection): Declined {
  return decline(objectionView(call.words, objection));
}

/** Shows a turn, and then does its leftover work, with the calls to the store that it has left. */
function withinLimit(call: Call, most: number, played: Played, show: () => Handled): Handled {
  const { calls, afterwards } = played;
  call.spareCalls = calls === undefined ? undefined : Math.max(0, most - calls);
  return show().finally(() => (afterwards && takeSpareCall(call) ? afterwards() : undefined));
}

/** Someone who types at their own game beside a live table may have meant the table. */
function pointToTable({ words }: Call, outcome: Outcome | undefined): Extras {
  if (outcome?.kind !== 'casual' || outcome.status !== 'playing' || !outcome.isBesideTable)
    return {};
  return {
    note: [words.table.typedElsewhere],
    buttons: [button(words.buttons.joinTable, 'run', 'table')],
  };
}

function isAction(press: Press): press is Action {
  return press.verb !== 'more' && press.verb !== 'back' && press.verb !== 'open';
}
