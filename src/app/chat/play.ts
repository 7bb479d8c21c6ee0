import { act, type Answer, look, turnTo } from '../games/act.ts';
import type { Outcome, Target } from '../games/keepers.ts';
import type { Action, GameRef, Stamp } from '../reading/actions.ts';
import { button, type Press } from '../reading/controls.ts';
import type { Vocabulary } from '../reading/vocabulary.ts';
import { unlessUnreadable } from '../records/unreadable.ts';
import type { Objection } from '../referee/codes.ts';
import type { Extras } from '../views/board-view.ts';
import { objectionView, questionView } from '../views/objections.ts';
import { wordsFor } from '../words/index.ts';
import { type Call, decline, type Declined, type Handled, rewrite, tell } from './call.ts';
import { redrawBoard, refreshBoard, sendBoard, updateBoard } from './delivery.ts';
import { speakAs, speakToCaller } from './language.ts';
import { openBoard } from './open-board.ts';
import { reviewPastGame } from './past-review.ts';

/** Brings a game to the bottom of the channel as it stands. */
export async function showGame(call: Call, target: Target, extras?: Extras): Handled {
  const found = await turnTo(call, target);
  return 'code' in found ? object(call, found) : sendBoard(call, found, extras);
}

/** Answers a click on any game's board. */
export async function pressButton(call: Call, ref: GameRef, seen: Stamp, press: Press): Handled {
  if (press.verb === 'open') return openBoard(call, ref, seen.game);
  // At a table, Back only closes a review, which made the table the game last touched.
  const show = ref.kind === 'table' && press.verb === 'back' ? look : turnTo;
  const answer = isAction(press)
    ? await act(call, ref, { action: press, seen })
    : answerOf(await show(call, ref));
  await matchLanguage(call, answer);
  if (answer.objection) return object(call, answer.objection);

  const { outcome, question, afterwards } = answer;
  // The board of a game that is gone is left as it is, since it may show a result.
  if (outcome.stamp.game !== seen.game) {
    if (press.verb === 'review') return reviewPastGame(call, outcome, seen, press.at);
    return sendBoard(call, outcome);
  }
  if (outcome.kind !== 'table') {
    const extras = { question, menu: press.verb === 'more' };
    return redrawBoard(call, outcome, extras).finally(afterwards);
  }

  if (question) return tell(call, questionView(call.words, outcome, question));
  const isLate = outcome.events.some((event) => event.code === 'out-of-date' && event.byAnother);
  const { tooLate, done } = call.words.table;
  if (!call.clicked && 'confirmed' in press && press.confirmed) {
    await rewrite(call, isLate ? tooLate : done);
    return (await refreshBoard(call, call.words, outcome)) ? undefined : sendBoard(call, outcome);
  }
  await redrawBoard(call, outcome).finally(afterwards);
  // A private copy of the table was clicked, and the others must see the move too.
  if (!call.clicked) await refreshBoard(call, call.words, outcome);
  return isLate ? decline(tooLate) : undefined;
}

/** Answers a typed move, undo, redo or hint, in the game that the caller last touched. */
export async function typeAction(call: Call, action: Action): Handled {
  const answer = await act(call, 'last-touched', { action });
  await matchLanguage(call, answer);
  const { note, buttons } = await pointToTable(call, answer.outcome);
  if (!answer.objection) {
    const { outcome, question, afterwards } = answer;
    return updateBoard(call, outcome, { question, note, buttons }).finally(afterwards);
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

/** Someone who types at their own game beside a live table may have meant the table. */
async function pointToTable(call: Call, outcome: Outcome | undefined): Promise<Extras> {
  if (outcome?.kind !== 'casual' || outcome.status !== 'playing') return {};
  const table = await unlessUnreadable(call, look(call, { kind: 'table' }), undefined);
  if (!table || 'code' in table || table.status !== 'playing') return {};
  const { words } = call;
  return {
    note: [words.table.typedElsewhere],
    buttons: [button(words.buttons.joinTable, 'run', 'table')],
  };
}

async function matchLanguage(call: Call, { outcome }: Answer): Promise<void> {
  const settings = outcome?.kind === 'table' ? outcome.ownSettings : outcome?.settings;
  if (settings) speakAs(call, settings);
  else await speakToCaller(call);
}

function isAction(press: Press): press is Action {
  return press.verb !== 'more' && press.verb !== 'back' && press.verb !== 'open';
}

function answerOf(found: Outcome | Objection): Answer {
  return 'code' in found ? { objection: found } : { outcome: found };
}
