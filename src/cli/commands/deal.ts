import type { Command } from 'commander';
import { deal, MAX_DEAL_DIGITS, readDealNumber } from '../../engine/deal.ts';
import { formatPosition } from '../../engine/notation.ts';
import { UsageError } from '../errors.ts';
import { print } from '../output.ts';

export function addDealCommand(program: Command): void {
  program
    .command('deal')
    .description('print the opening position of a numbered deal')
    .argument('<number>', 'a deal number, the same as in PySolFC')
    .action(async (typed: string) => {
      const number = readDealNumber(typed);
      if (number === 'unsupported') {
        throw new UsageError(
          `PySolFC's "ms" deals from 32000 up are not supported. ` +
            'Without "ms", the number gives different cards.',
        );
      }
      if (number === 'unreadable') {
        throw new UsageError(
          `${JSON.stringify(typed.slice(0, 80))} is not a deal number. ` +
            `Use a whole number from 1 up, of at most ${MAX_DEAL_DIGITS} digits.`,
        );
      }
      await print(formatPosition(deal(number)));
    });
}
