import { players, tables } from '../records/formats.ts';
import { type Game, openGame, type StoredGame, withGame } from '../records/game.ts';
import { playerKey, tableKey } from '../records/keys.ts';
import type { Caller } from '../services.ts';

/** Gives a game the par that it would have been dealt with, had the coach not been busy. */
export async function addLatePar(
  caller: Caller,
  kind: 'casual' | 'table',
  { id, deal, history }: Game,
): Promise<void> {
  const rated = await caller.solver.rateDeal(BigInt(deal), history.rules, playerKey(caller));
  if (!rated) return;
  const found = rated !== 'coach-loses' && { par: rated.clicks.length, rating: rated.difficulty };

  // The revision stays, so the buttons on show go on working. A win has been counted without par.
  function withPar<Stored extends StoredGame>(stored: Stored | undefined): Stored | undefined {
    const game = stored && openGame(stored);
    if (!stored || game?.id !== id || game.win) return undefined;
    return withGame(stored, { ...game, ...found, awaitsPar: undefined });
  }

  if (kind === 'table') return tables(caller).amend(tableKey(caller.place), withPar);
  return players(caller).amend(playerKey(caller), (player) => {
    const casual = withPar(player.casual);
    return casual && { ...player, casual };
  });
}
