import { recordAccuracy } from '../players/accuracy.ts';
import { consultSolver } from '../referee/assistance.ts';
import type { Objection, Question } from '../referee/codes.ts';
import { changedGame, UNCHANGED } from '../referee/keeper.ts';
import { judge, type Submission } from '../referee/referee.ts';
import { type Caller, quietly } from '../services.ts';
import { needsAuthority } from '../table/house-rules.ts';
import { keeperOf, type Outcome, refOf, type Target } from './keepers.ts';
import { addLatePar } from './late-par.ts';

/** `outcome` is the game as it now stands, and is missing only if there is no game. */
export type Answer =
  | { readonly objection: Objection; readonly outcome?: Outcome }
  | {
      readonly objection?: undefined;
      readonly outcome: Outcome;
      readonly question?: Question;
      /** Work that the player should not wait for. Run it once they have been shown the outcome. */
      readonly afterwards?: () => Promise<void>;
    };

/** Judges an action and saves what comes of it. Buttons, typed moves and dragged cards all do. */
export async function act(caller: Caller, target: Target, submission: Submission): Promise<Answer> {
  const { action } = submission;
  const atTable = target !== 'last-touched' && target.kind === 'table';
  const isAdmin = atTable && needsAuthority(action) && (await caller.isAdmin());
  const keeper = keeperOf(caller, target, isAdmin);
  let saved = await keeper.play((game, house) => judge(game, house, submission, caller.now()));

  if ('ruling' in saved && saved.ruling.kind === 'needs-solver') {
    // Solving takes too long for an update. If it changes the game, the action is judged again.
    const { game, ruling, outcome } = saved;
    const solved = await consultSolver(caller, ruling.inquiry, game, ruling.game !== undefined);
    const { changes, events = [] } = solved;
    if (!changes) return { outcome: { ...outcome, events: [...outcome.events, ...events] } };
    const again = { action, seen: outcome.stamp };
    const same = target === 'last-touched' ? keeperOf(caller, refOf(outcome)) : keeper;
    saved = await same.play((latest, house) => judge(latest, house, again, caller.now(), solved));
  }

  if ('code' in saved) return { objection: saved };
  const { game, ruling, outcome } = saved;
  if (ruling.kind === 'declined') return { objection: ruling.objection, outcome };
  if (ruling.kind === 'asked') return { outcome, question: ruling.question };
  if (game.awaitsPar && !game.win && !game.gaveUp && outcome.kind !== 'daily') {
    const { kind } = outcome;
    return {
      outcome,
      afterwards: () => quietly(caller, 'add a par', addLatePar(caller, kind, game)),
    };
  }
  const hasJustEnded = changedGame(ruling)?.endedIn === game.revision;
  if (!hasJustEnded || outcome.kind === 'table') return { outcome };
  return {
    outcome,
    afterwards: () => quietly(caller, 'record an accuracy', recordAccuracy(caller, game)),
  };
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
