import type { Command } from 'commander';
import { legalMoves } from '../../engine/moves.ts';
import { formatLine } from '../../engine/notation.ts';
import { visible } from '../../engine/position.ts';
import { RULES, type RulesName } from '../../engine/rules.ts';
import { print } from '../output.ts';
import { readPositions, rulesOption } from '../positions.ts';

export function addMovesCommand(program: Command): void {
  program
    .command('moves')
    .description('print every legal move of each position')
    .argument('[file]', 'positions or PySolFC layouts (default: standard input)')
    .addOption(rulesOption())
    .action(async (file: string | undefined, { rules }: { rules: RulesName }) => {
      for await (const position of readPositions(file)) {
        await print(formatLine(legalMoves(visible(position), RULES[rules])));
      }
    });
}
