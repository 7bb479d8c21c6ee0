import { readOnly, transact } from '../../store/transaction.ts';
import { keepingStanding, withStanding } from '../daily/own-standing.ts';
import { recordAccuracy } from '../players/accuracy.ts';
import { saveFocus } from '../players/player.ts';
import type { Stamp } from '../reading/actions.ts';
import { consultSolver } from '../referee/assistance.ts';
import type { Objection, Question } from '../referee/codes.ts';
import { isOver } from '../referee/game.ts';
import {
  changedGame,
  type Decide,
  GLANCE,
  mayReadMore,
  movesToDm,
  type Turn,
  UNCHANGED,
} from '../referee/keeper.ts';
import { judge, type Submission } from '../referee/referee.ts';
import { type Caller, quietly } from '../services.ts';
import { needsAuthority } from '../table/house-rules.ts';
import { focusOn, keeperOf, type Outcome, refOf, type Target } from './keepers.ts';
import { addLatePar } from './late-par.ts';

export interface Played {
  readonly objection?: undefined;
  readonly outcome: Outcome;
  readonly question?: Question;
  /** No call was left to save the solver's answer, so it must be asked for again. */
  readonly isPutOff?: boolean;
  /** How many calls to the store it took. Absent for a game's last move, which has no limit. */
  readonly calls?: number;
  /** One more call, which the player should not wait for. Make it once they have been answered. */
  readonly afterwards?: () => Promise<void>;
}

/** `outcome` is the game as it now stands, and is missing only if there is no game. */
export type Answer = Played | { readonly objection: Objection; readonly outcome?: Outcome };

interface Saved extends Turn<Outcome> {
  readonly calls: number;
}

/** Judges an action and saves what comes of it. Buttons, typed moves and dragged cards all do. */
export async function act(caller: Caller, target: Target, submission: Submission): Promise<Answer> {
  const { action } = submission;
  const atTable = target !== 'last-touched' && target.kind === 'table';
  const isAdmin = atTable && needsAuthority(action) && (await caller.isAdmin());
  const first = await save(caller, target, isAdmin, (game, house) =>
    judge(game, house, submission, caller.now()),
  );
  if ('code' in first || first.ruling.kind !== 'needs-solver') return answerOf(caller, first);

  // Solving takes too long for a transaction. If it changes the game, the action is judged again.
  const { outcome, calls } = first;
  const solved = await consultSolver(caller, first.ruling.inquiry, first.game);
  const { changes, events = [] } = solved;
  if (!changes) return { outcome: following(outcome, { ...outcome, events }), calls };
  if (movesToDm(caller, outcome)) return { outcome, calls, isPutOff: true };
  const again = { action, seen: outcome.stamp };
  // Naming a daily spares the search for it.
  const same = outcome.kind === 'daily' ? refOf(outcome) : target;
  const second = await save(caller, same, isAdmin, (game, house) => ({
    ...judge(game, house, again, caller.now(), solved),
    isBrief: true,
  }));
  if ('code' in second) return { objection: second };
  const both = { outcome: following(outcome, second.outcome), calls: calls + second.calls };
  return answerOf(caller, { ...second, ...both });
}

/** Answers a button that only changes what a board shows, such as More or Back. */
export async function revisit(caller: Caller, target: Target, seen: Stamp): Promise<Answer> {
  // If that board's game has gone, the other call is needed to record a new board.
  const saved = await save(caller, target, false, ({ id }) =>
    id === seen.game ? UNCHANGED : GLANCE,
  );
  return 'code' in saved ? { objection: saved } : { outcome: saved.outcome, calls: saved.calls };
}

/** The game as it stands, which becomes the one that the caller last touched. It is not changed. */
export async function turnTo(caller: Caller, target: Target): Promise<Outcome | Objection> {
  const saved = await save(caller, target, false, () => UNCHANGED);
  return 'code' in saved ? saved : inFull(caller, saved.outcome);
}

/** `turnTo` in one call, for a game that is not about to be shown. */
export async function glanceAt(caller: Caller, target: Target): Promise<Outcome | Objection> {
  const saved = await save(caller, target, false, () => GLANCE);
  return 'code' in saved ? saved : saved.outcome;
}

/** The game as it stands. Nothing at all is written. */
export async function look(caller: Caller, target: Target): Promise<Outcome | Objection> {
  const keeper = keeperOf(caller, target);
  const { result } = await transact(caller.store, keeper.keys, (records) =>
    keeper.play(readOnly(records), () => UNCHANGED),
  );
  if ('code' in result) return result;
  return result.outcome.kind === 'daily' ? withStanding(caller, result.outcome) : result.outcome;
}

/** Takes one turn, and in the same write makes its game the one that the caller last touched. */
async function save(
  caller: Caller,
  target: Target,
  isAdmin: boolean,
  decide: Decide,
): Promise<Saved | Objection> {
  const keeper = keeperOf(caller, target, isAdmin);
  const { result, calls } = await transact(caller.store, keeper.keys, (records) => {
    const turn = keeper.play(records, decide);
    if ('ruling' in turn && turn.ruling.kind !== 'declined')
      saveFocus(caller, records, focusOn(refOf(turn.outcome)));
    return turn;
  });
  return 'code' in result ? result : { calls, ...result };
}

async function answerOf(caller: Caller, saved: Saved | Objection): Promise<Answer> {
  if ('code' in saved) return { objection: saved };
  const { ruling, outcome, calls } = saved;
  if (ruling.kind === 'declined') return { objection: ruling.objection, outcome };
  if (ruling.kind === 'asked') return { outcome, calls, question: ruling.question };
  const afterwards = workAfter(caller, saved);
  if (!isLastMove(saved)) return { outcome, calls, afterwards };
  return { outcome: await inFull(caller, outcome), afterwards };
}

/** It left the game decided, stuck or over. A second tap on that button gets the same answer. */
function isLastMove({ game, ruling, outcome }: Saved): boolean {
  if (!mayReadMore(ruling)) return false;
  if (changedGame(ruling)) return isOver(game) || game.endedIn === game.revision;
  return isOver(game) && outcome.events.some(({ code }) => code === 'repeated');
}

function workAfter(
  caller: Caller,
  { game, ruling, outcome: { kind } }: Saved,
): (() => Promise<void>) | undefined {
  if (changedGame(ruling)?.endedIn === game.revision && kind !== 'table')
    return () => quietly(caller, 'record an accuracy', recordAccuracy(caller, game));
  if (game.awaitsPar && !game.win && !game.gaveUp && kind !== 'daily')
    return () => quietly(caller, 'add a par', addLatePar(caller, kind, game));
  return undefined;
}

/** Adds what is too dear to read at every click. */
async function inFull(caller: Caller, outcome: Outcome): Promise<Outcome> {
  return outcome.kind === 'daily' ? keepingStanding(caller, outcome) : outcome;
}

/** The later outcome, with what happened in the earlier one too. */
function following(earlier: Outcome, later: Outcome): Outcome {
  return { ...later, events: [...earlier.events, ...later.events] };
}
