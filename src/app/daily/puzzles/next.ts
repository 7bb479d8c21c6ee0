import type { Context } from '../../core/context.ts';
import { openGame, withGame } from '../../core/stored-game.ts';
import type { Reply } from '../../play/reply.ts';
import { newAttempt, withPuzzle } from '../../puzzles/index.ts';
import { dailiesOf } from '../record.ts';
import { gameOn, withDailyGame } from '../results.ts';
import { showDay } from '../start.ts';

/** Lays out the puzzle that follows the `after`th, unless a tap before this one has done so. */
export async function setNextPuzzle(
  context: Context,
  channel: string,
  date: string,
  after: number,
): Promise<Reply> {
  await context.records.amend(dailiesOf({ ...context.place, channel }, context.user), (record) => {
    const stored = gameOn(record, date);
    const [game, progress] = [stored && openGame(stored), stored?.puzzles];
    const isDue = progress?.attempt.ending && progress.ended.length === after;
    const next = isDue && progress.set[after];
    if (!stored || !game || !next) return record;
    const laidOut = {
      ...withPuzzle(game, next),
      revision: game.revision + 1,
      lastAction: undefined,
    };
    const puzzles = { ...progress, attempt: newAttempt(next) };
    return withDailyGame(record, withGame({ ...stored, puzzles }, laidOut));
  });
  return showDay(context, channel, date);
}
