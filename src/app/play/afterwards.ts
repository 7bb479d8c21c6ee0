import { type Context, solverQueue } from '../core/context.ts';
import { playerRef } from '../core/player.ts';
import { type Game, openGame } from '../core/stored-game.ts';
import type { GameRef } from '../reading/actions.ts';
import { amendGame } from './kind.ts';

// Work for the solver that follows a turn, once the player has had their answer.

export const ACCURACIES_KEPT = 30;

/** Adds a game to the player's accuracy over time, counting only the moves that were their own. */
export async function recordAccuracy(context: Context, game: Game): Promise<void> {
  const { history, assisted, helped } = game;
  // An earlier release did not record which moves were hinted.
  if (assisted && !helped) return;
  const accuracy = await context.solver.accuracy(history, solverQueue(context), helped);
  if (accuracy === undefined) return;
  await context.records.amend(playerRef(context), (player) => {
    const all = [...(player.accuracy?.[history.rules] ?? []), accuracy].slice(-ACCURACIES_KEPT);
    return { ...player, accuracy: { ...player.accuracy, [history.rules]: all } };
  });
}

/** Gives a game the par that it would have been dealt with, had the coach not been busy. */
export async function addLatePar(
  context: Context,
  ref: GameRef,
  { id, deal, history }: Game,
): Promise<void> {
  const rated = await context.solver.rateDeal(BigInt(deal), history.rules, solverQueue(context));
  if (!rated) return;
  const found = rated !== 'coach-loses' && { par: rated.clicks.length, rating: rated.difficulty };
  await amendGame(context, ref, (slot) => {
    const game = openGame(slot.stored);
    // The revision stays, so that the buttons on show still work. A won game is skipped, because
    // its stats were counted without par.
    if (game?.id === id && !game.win)
      slot.replace({ game: { ...game, ...found, awaitsPar: undefined } });
  });
}
