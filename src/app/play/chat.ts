import { RULES } from '../../engine/rules.ts';
import { type Call, rewrite, tell } from '../core/call.ts';
import type { Context } from '../core/context.ts';
import type { Action, GameRef, Stamp } from '../reading/actions.ts';
import { type BoardValues, button, type Press } from '../reading/controls.ts';
import { suggestMoves } from '../reading/suggestions.ts';
import { wordsFor } from '../words/index.ts';
import { act, type Played, readGame, selectGame } from './act.ts';
import type { Question } from './codes.ts';
import { redrawBoard, refreshBoard, updateBoard } from './delivery.ts';
import { finishedRef, openFinished } from './finished.ts';
import { lastTouched } from './focus.ts';
import { boardWords, kindOf } from './kind.ts';
import { confirmOffer } from './offers.ts';
import { openBoard } from './open-board.ts';
import type { Outcome } from './outcome.ts';
import { type Handled, refuse, refuseFor } from './reply.ts';
import { requestReview } from './review.ts';
import { offerButton } from './views/buttons.ts';
import { objectionView } from './views/objections.ts';
import { reviewView } from './views/review.ts';
import { dealTitle } from './views/scene.ts';

// How a click on a board and a typed move are answered, in any kind of game.

/** `game` and `revision` are those that the board showed. */
export async function pressButton(
  call: Call,
  ref: GameRef,
  [game, revision, press]: BoardValues,
): Handled {
  const seen = { game, revision: Number(revision) };
  if (press.verb === 'open') return openBoard(call, ref, game);
  if (!isAction(press)) {
    const outcome = await selectGame(call, ref);
    return 'code' in outcome ? refuseFor(call, outcome) : showPress(call, seen, press, { outcome });
  }
  const answer = await act(call, ref, { action: press, seen });
  if (answer.objection) return refuseFor(call, answer.objection);
  return showPress(call, seen, press, answer).finally(answer.afterwards);
}

/** Answers a typed move, undo, redo or hint, in the game that the player last touched. */
export async function typeAction(call: Call, action: Action): Handled {
  const { ref, alsoInPlay } = await lastTouched(call);
  const answer = await act(call, ref, { action });
  const invitation =
    answer.outcome?.status === 'playing' ? alsoInPlay?.invite?.(call.words) : undefined;
  const { note, button } = invitation ?? {};
  if (!answer.objection) {
    const { outcome, question, afterwards } = answer;
    if (question && outcome.isShared) return askInPrivate(call, outcome, question);
    return updateBoard(call, outcome, { question, note, button }).finally(afterwards);
  }
  const view = objectionView(call.words, answer.objection);
  return refuse(note && button ? { lines: [...view.lines, note], controls: [[button]] } : view);
}

/** Moves may be typed in the player's language, their platform's, or that of the space's boards. */
export function typeMoves(call: Call, text: string): Handled {
  const others = [call.locale, call.space.language ?? call.spaceLocale].map(
    (tag) => wordsFor(tag).reading.vocabulary,
  );
  return typeAction(call, {
    verb: 'typed',
    text,
    vocabularies: [call.words.reading.vocabulary, ...new Set(others)],
  });
}

export async function completeMoves(context: Context, typed: string): Promise<string[]> {
  const game = await readGame(context, (await lastTouched(context)).ref);
  if ('code' in game || game.status !== 'playing') return [];
  const { cards, reading } = boardWords(context, game);
  const automatic = game.settings.automatic === 'on';
  return suggestMoves(
    game.board,
    RULES[game.rules],
    automatic,
    typed,
    cards.move,
    reading.vocabulary,
  );
}

async function showPress(
  call: Call,
  seen: Stamp,
  press: Press,
  { outcome, question }: Played,
): Handled {
  // The board of a game that is gone is left as it is, since it may show a result.
  if (outcome.stamp.game !== seen.game)
    return press.verb === 'review'
      ? reviewPastGame(call, outcome, seen, press)
      : refuse(call.words.casual.replaced);
  if (outcome.isShared)
    return question ? askInPrivate(call, outcome, question) : showSharedPress(call, press, outcome);
  return redrawBoard(call, outcome, { question, menu: press.verb === 'more' });
}

/** Others are using a shared board's buttons, so its questions go to the player alone. */
function askInPrivate(call: Call, outcome: Outcome, question: Question): Handled {
  const { words } = call;
  const frame = kindOf(call, outcome.ref).frame(words, outcome);
  const yes = offerButton(frame, outcome.stamp, confirmOffer(words, question));
  return tell(call, {
    lines: [[{ bold: words.questions[question.question].ask }]],
    controls: [[yes, button(words.buttons.cancel, 'cancel')]],
  });
}

async function showSharedPress(call: Call, press: Press, outcome: Outcome): Handled {
  const { table, casual } = call.words;
  const missed = outcome.events.find((event) => event.code === 'out-of-date');
  const withoutEvents = { ...outcome, events: [] };
  const isPrivateAnswer = !call.clicked && 'confirmed' in press && press.confirmed;
  if (isPrivateAnswer) {
    const apology = missed && (missed.byAnother ? table.tooLate : casual.nothingChanged);
    await rewrite(call, apology ?? table.done);
    const board = missed ? withoutEvents : outcome;
    return (await refreshBoard(call, board)) ? undefined : { board };
  }
  await redrawBoard(call, outcome);
  // A private copy of the board was clicked, and the others must see the move too.
  if (!call.clicked) await refreshBoard(call, withoutEvents);
  return missed?.byAnother ? refuse(table.tooLate) : undefined;
}

/**
 * Reviews a game whose place `current` has taken, such as the last table, from the copy that was
 * kept of it. The review is private, so that the old board goes on showing its result.
 */
async function reviewPastGame(
  call: Call,
  current: Outcome,
  seen: Stamp,
  { at, showsLine }: { readonly at?: number; readonly showsLine?: boolean },
): Handled {
  const { words } = call;
  const finished = openFinished(await call.records.get(finishedRef(call, seen.game)));
  if (!finished || finished.user !== (current.isShared ? undefined : call.user))
    return refuse(words.casual.noLongerKept);
  const { game } = finished;
  // A copy is kept only once no ranking depends on its game.
  const review = await requestReview(call, game, true);
  if (!review) return refuse(words.review.busy);
  const title = dealTitle(words, game.history.rules, game.deal);
  const frame = { ...kindOf(call, current.ref).frame(words, current), title };
  const view = reviewView(words, { ...current, stamp: seen }, frame, {
    review,
    at,
    showsLine,
    standsAlone: true,
  });
  return at === undefined ? tell(call, view) : rewrite(call, view);
}

function isAction(press: Press): press is Action {
  return press.verb !== 'more' && press.verb !== 'back' && press.verb !== 'open';
}
