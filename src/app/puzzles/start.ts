import { nextPuzzleRating } from '../../solver/puzzles/rating.ts';
import type { Call } from '../core/call.ts';
import type { Context } from '../core/context.ts';
import { randomId, secretNumber } from '../core/services.ts';
import { labelOf, openGame } from '../core/stored-game.ts';
import { redrawBoard } from '../play/delivery.ts';
import { type Handled, refuse, type Reply, showGame } from '../play/reply.ts';
import { newAttempt } from './attempt.ts';
import { PUZZLE, puzzlerRef, UNRATED } from './record.ts';
import { puzzleGame } from './try.ts';

/**
 * Resumes the player's puzzle, or sets the next if that is over. `after` is the number of the puzzle
 * whose Next was tapped: if another has been set since, that one is shown as it stands.
 */
export async function playPuzzle(context: Context, after?: number): Promise<Reply> {
  const ref = puzzlerRef(context);
  const seen = await context.records.get(ref);
  const isOver = seen?.attempt.ending !== undefined && (after ?? seen.number) === seen.number;
  if (seen && !isOver && openGame(seen)) return showGame(context, PUZZLE);

  const rating = nextPuzzleRating((seen ?? UNRATED).rating);
  const puzzle = await context.solver.findPuzzle({ rating, from: secretNumber(context) }, ref.key);
  if (!puzzle) return refuse(context.words.puzzles.noneFound);
  const [id, now] = [randomId(context), context.now()];
  await context.records.update(ref, (puzzler) => {
    if (puzzler && puzzler.number !== seen?.number) return puzzler;
    const last = puzzler && labelOf(puzzler);
    return {
      ...(puzzler ?? UNRATED),
      number: (puzzler?.number ?? 0) + 1,
      attempt: newAttempt(puzzle),
      showsSolution: undefined,
      game: puzzleGame(
        puzzle,
        last ? { id: last.id, revision: last.revision + 1, now } : { id, now },
      ),
      touchedAt: now,
    };
  });
  return showGame(context, PUZZLE);
}

/** Next, in the chat. The puzzle takes the place of the one that was tapped. */
export async function nextPuzzle(call: Call, game: string, number: string): Handled {
  const reply = await playPuzzle(call, Number(number));
  return 'board' in reply && reply.board.stamp.game === game
    ? redrawBoard(call, reply.board)
    : reply;
}
