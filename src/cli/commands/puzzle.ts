import { createHash, randomUUID } from 'node:crypto';
import { type Command, InvalidArgumentError } from 'commander';
import { PUZZLE_MOVES } from '../../solver/contract.ts';
import { print } from '../output.ts';

const MAX_COUNT = 10_000;

interface PuzzleOptions {
  readonly moves: number;
  readonly count: number;
  readonly seed?: string;
}

export function addPuzzleCommand(program: Command): void {
  const { min, max } = PUZZLE_MOVES;
  program
    .command('puzzle')
    .description('print puzzles: turn a card in N moves')
    .option(
      '--moves <n>',
      `the length of the solution, from ${min} to ${max}`,
      wholeNumber(min, max, ' Longer puzzles are too rare to find in reasonable time.'),
      3,
    )
    .option('--count <k>', 'how many to print', wholeNumber(1, MAX_COUNT), 1)
    .option('--seed <s>', 'any text: the same seed gives the same puzzles (default: random)')
    .action(printPuzzles);
}

async function printPuzzles({ moves, count, seed = randomUUID() }: PuzzleOptions): Promise<void> {
  const { puzzlesIn } = await import('../../solver/puzzles/compose.ts');
  // Hashed, so that seeds 1 and 2 do not try the same deals.
  let number = BigInt(`0x${createHash('sha256').update(seed).digest('hex').slice(0, 32)}`);
  for (let printed = 0; printed < count; number++) {
    const puzzle = puzzlesIn(number).find((one) => one.moves === moves);
    if (!puzzle) continue;
    await print(JSON.stringify({ ...puzzle, column: puzzle.column + 1 }));
    printed++;
  }
}

function wholeNumber(min: number, max: number, whyNoMore = ''): (typed: string) => number {
  return (typed) => {
    const number = /^\d+$/.test(typed.trim()) ? Number(typed) : NaN;
    if (number >= min && number <= max) return number;
    throw new InvalidArgumentError(
      `Use a whole number from ${min} to ${max}.${number > max ? whyNoMore : ''}`,
    );
  };
}
