import type { Outcome } from '../games/keepers.ts';
import type { Stamp } from '../reading/actions.ts';
import { playerKey } from '../records/keys.ts';
import { isComplete } from '../referee/game.ts';
import { reviewOf } from '../referee/review.ts';
import { reviewView } from '../views/review.ts';
import { dealTitle } from '../views/scene.ts';
import { type Call, decline, type Handled, rewrite, tell } from './call.ts';
import { readFinished } from './finished.ts';

/**
 * Reviews a game whose place `current` has taken, such as the last table, from the copy that was
 * kept of it. The review is private, so that the old board goes on showing its result.
 */
export async function reviewPastGame(
  call: Call,
  current: Outcome,
  seen: Stamp,
  at: number | undefined,
): Handled {
  const finished = await readFinished(call, seen.game);
  const { words } = call;
  const owner = current.kind === 'table' ? undefined : call.user;
  if (!finished || finished.user !== owner) return decline(words.casual.noLongerKept);
  const { game } = finished;
  const request = { history: game.history, peek: !isComplete(game) };
  const found = await call.solver.review(request, playerKey(call));
  if (!found) return decline(words.review.busy);
  const view = reviewView(
    words,
    { ...current, stamp: seen },
    {
      title: dealTitle(words, game.history.rules, game.deal),
      review: { ...reviewOf(game, found), canPlayOn: false },
      at,
      standsAlone: true,
    },
  );
  return at === undefined ? tell(call, view) : rewrite(call, view);
}
