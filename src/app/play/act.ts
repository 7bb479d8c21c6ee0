import type { Transaction } from '../../store/transaction.ts';
import type { Context } from '../core/context.ts';
import { playerRef } from '../core/player.ts';
import { quietly } from '../core/services.ts';
import { type Game, openGame } from '../core/stored-game.ts';
import type { GameRef } from '../reading/actions.ts';
import { addLatePar, recordAccuracy } from './afterwards.ts';
import { consultSolver, offersPlayOut } from './assistance.ts';
import type { Objection, Question } from './codes.ts';
import { saveFocus } from './focus.ts';
import { activeGame } from './game.ts';
import { saveHelpedDeal } from './helped-deals.ts';
import { kindOf, type GameSlot } from './kind.ts';
import type { Outcome } from './outcome.ts';
import { judge, type Ruling, type Submission } from './referee.ts';

export interface Played {
  readonly objection?: undefined;
  readonly outcome: Outcome;
  readonly question?: Question;
  /** Work that the player should not wait for. Run it once they have been answered. */
  readonly afterwards?: () => Promise<void>;
}

/** `outcome` is the game as it now stands, and is missing only if there is no game. */
export type Answer = Played | { readonly objection: Objection; readonly outcome?: Outcome };

interface Turn {
  /** With its face-down cards, for the solver alone. */
  readonly game: Game;
  readonly ruling: Ruling;
  readonly outcome: Outcome;
}

type Decide = (game: Game, slot: GameSlot) => Ruling;

/** Judges an action and saves what comes of it. Buttons, typed moves and dragged cards all call it. */
export async function act(context: Context, ref: GameRef, submission: Submission): Promise<Answer> {
  const { action } = submission;
  const isAdmin = kindOf(context, ref).needsAdmin?.(action) === true && (await context.isAdmin());
  const first = await saveTurn(context, ref, (game, slot) =>
    judge(game, slot.houseRules(game, isAdmin), submission, context.now()),
  );
  if ('code' in first || first.ruling.kind !== 'needs-solver') return answerOf(context, first);

  // The solver is too slow for a transaction. If its answer changes the game, judge again to save it.
  const solverEffect = await consultSolver(context, first.ruling.inquiry, activeGame(first.game));
  const { events, stamp } = first.outcome;
  if (!solverEffect.changes)
    return {
      outcome: await withSlowFacts(context, {
        ...first.outcome,
        events: [...events, ...(solverEffect.events ?? [])],
      }),
    };
  const second = await saveTurn(context, ref, (game, slot) =>
    judge(
      game,
      slot.houseRules(game, isAdmin),
      { action, seen: stamp },
      context.now(),
      solverEffect,
    ),
  );
  if ('code' in second) return { objection: second };
  const outcome = { ...second.outcome, events: [...events, ...second.outcome.events] };
  return answerOf(context, { ...second, outcome });
}

/** Gives a game as it stands, and saves that it is the one that the player last touched. */
export async function selectGame(context: Context, ref: GameRef): Promise<Outcome | Objection> {
  const turn = await saveTurn(context, ref, () => ({ kind: 'done', events: [] }));
  return 'code' in turn ? turn : withSlowFacts(context, turn.outcome);
}

/** Gives a game as it stands, and writes nothing. */
export async function readGame(context: Context, ref: GameRef): Promise<Outcome | Objection> {
  const found = await context.records.read(
    kindOf(context, ref).recordsFor(context, ref),
    (records) => {
      const opened = open(context, records, ref);
      return 'code' in opened ? opened : { events: [], ...describe(opened.slot, opened.game) };
    },
  );
  return 'code' in found ? found : withSlowFacts(context, found);
}

/** One transaction, which also notes the game as the one that the player last touched. */
function saveTurn(context: Context, ref: GameRef, decide: Decide): Promise<Turn | Objection> {
  const refs = [...kindOf(context, ref).recordsFor(context, ref), playerRef(context)];
  return context.records.transact(refs, (records) => {
    const before = open(context, records, ref);
    if ('code' in before) return before;
    const { slot, game } = before;
    const ruling = decide(game, slot);
    if (ruling.kind === 'declined')
      return { game, ruling, outcome: { events: [], ...describe(slot, game) } };

    const { game: changed = game, events = [] } = ruling.kind === 'done' ? ruling : {};
    slot.save(game, changed, events);
    saveFocus(context, records, ref);
    if (changed.assisted || isPracticeHint(game, ruling))
      saveHelpedDeal(context, records, changed.history.rules, changed.deal);
    const after = open(context, records, ref);
    if ('code' in after) return after;
    const told = slot.isSetAside ? [{ code: 'came-back' } as const, ...events] : events;
    const outcome = { events: told, ...describe(after.slot, after.game) };
    return { game: after.game, ruling, outcome };
  });
}

/** It marks no game as assisted, but it shows the way all the same. */
function isPracticeHint({ practice }: Game, ruling: Ruling): boolean {
  return practice !== undefined && ruling.kind === 'needs-solver' && ruling.inquiry.verb === 'hint';
}

function open(
  context: Context,
  records: Transaction,
  ref: GameRef,
): { slot: GameSlot; game: Game } | Objection {
  const kind = kindOf(context, ref);
  const slot = kind.find(context, records, ref);
  if (!slot) return kind.objections.missing;
  const game = openGame(slot.stored);
  return game ? { slot, game } : kind.objections.damaged;
}

/** What the kind says of its game, and what follows from its house rules. */
function describe(slot: GameSlot, game: Game): Omit<Outcome, 'events'> {
  const canPlayOut = offersPlayOut(activeGame(game), slot.houseRules(game, false));
  return { ...slot.describe(game), canPlayOut };
}

async function answerOf(context: Context, turn: Turn | Objection): Promise<Answer> {
  if ('code' in turn) return { objection: turn };
  const { ruling } = turn;
  const outcome = await withSlowFacts(context, turn.outcome);
  if (ruling.kind === 'declined') return { objection: ruling.objection, outcome };
  if (ruling.kind === 'asked') return { outcome, question: ruling.question };
  return { outcome, afterwards: workAfter(context, turn) };
}

function withSlowFacts(context: Context, outcome: Outcome): Promise<Outcome> | Outcome {
  return kindOf(context, outcome.ref).addSlowFacts?.(context, outcome) ?? outcome;
}

function workAfter(
  context: Context,
  { game, ruling, outcome: { ref } }: Turn,
): Played['afterwards'] {
  const hasJustEnded = ruling.kind === 'done' && ruling.game?.endedIn === game.revision;
  if (hasJustEnded && kindOf(context, ref).countsAccuracy)
    return () => quietly(context, 'record an accuracy', recordAccuracy(context, game));
  if (game.awaitsPar && !game.win && !game.gaveUp)
    return () => quietly(context, 'add a par', addLatePar(context, ref, game));
  return undefined;
}
