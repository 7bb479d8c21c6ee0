import { consultSolver } from '../referee/assistance.ts';
import type { Objection, Question } from '../referee/codes.ts';
import { UNCHANGED } from '../referee/keeper.ts';
import { judge, type Submission } from '../referee/referee.ts';
import type { Caller } from '../services.ts';
import { needsAuthority } from '../table/house-rules.ts';
import { keeperOf, type Outcome, refOf, type Target } from './keepers.ts';

/** `outcome` is the game as it now stands, and is missing only if there is no game. */
export type Answer =
  | { readonly objection: Objection; readonly outcome?: Outcome }
  | { readonly objection?: undefined; readonly outcome: Outcome; readonly question?: Question };

/** Judges an action and saves what comes of it. Buttons, typed moves and dragged cards all do. */
export async function act(caller: Caller, target: Target, submission: Submission): Promise<Answer> {
  const { action } = submission;
  const atTable = target !== 'last-touched' && target.kind === 'table';
  const isAdmin = atTable && needsAuthority(action) && (await caller.isAdmin());
  const keeper = keeperOf(caller, target, isAdmin);
  let saved = await keeper.play((game, house) => judge(game, house, submission, caller.now()));

  if ('ruling' in saved && saved.ruling.kind === 'needs-solver') {
    // Solving takes too long for an update, so the action is judged before it and again after.
    const { game, ruling, outcome } = saved;
    const solved = await consultSolver(caller.solver, ruling.verb, game);
    const again = { action, seen: outcome.stamp };
    const same = target === 'last-touched' ? keeperOf(caller, refOf(outcome)) : keeper;
    saved = await same.play((latest, house) => judge(latest, house, again, caller.now(), solved));
  }

  if ('code' in saved) return { objection: saved };
  const { ruling, outcome } = saved;
  if (ruling.kind === 'declined') return { objection: ruling.objection, outcome };
  return { outcome, question: ruling.kind === 'asked' ? ruling.question : undefined };
}

/** The game as it stands, which becomes the one that the caller last touched. It is not changed. */
export async function turnTo(caller: Caller, target: Target): Promise<Outcome | Objection> {
  const saved = await keeperOf(caller, target).play(() => UNCHANGED);
  return 'code' in saved ? saved : saved.outcome;
}

/** The game as it stands. Nothing at all is written. */
export function look(caller: Caller, target: Target): Promise<Outcome | Objection> {
  return keeperOf(caller, target).read();
}
