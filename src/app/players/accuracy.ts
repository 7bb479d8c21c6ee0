import { players } from '../records/formats.ts';
import type { Game } from '../records/game.ts';
import { playerKey } from '../records/keys.ts';
import type { Caller } from '../services.ts';

export const ACCURACIES_KEPT = 30;

/** Adds a game to the caller's accuracy over time. An assisted one would be the coach's own. */
export async function recordAccuracy(caller: Caller, { history, assisted }: Game): Promise<void> {
  const key = playerKey(caller);
  const accuracy = assisted ? undefined : await caller.solver.accuracy(history, key);
  if (accuracy === undefined) return;
  await players(caller).amend(key, (player) => {
    const all = [...(player.accuracy?.[history.rules] ?? []), accuracy].slice(-ACCURACIES_KEPT);
    return { ...player, accuracy: { ...player.accuracy, [history.rules]: all } };
  });
}
