import type { Command } from 'commander';
import { formatMove } from '../../engine/notation.ts';
import { visible } from '../../engine/position.ts';
import { RULES, type RulesName } from '../../engine/rules.ts';
import { print } from '../output.ts';
import { readPositions, rulesOption } from '../positions.ts';

export function addCoachCommand(program: Command): void {
  program
    .command('coach')
    .description("give each move's chance of winning, without looking at face-down cards")
    .argument('[file]', 'positions, one a line (default: standard input)')
    .addOption(rulesOption())
    .action(async (file: string | undefined, { rules }: { rules: RulesName }) => {
      const { advise } = await import('../../coach/advice.ts');
      for await (const position of readPositions(file)) {
        const { best, chance, moves } = advise(visible(position), RULES[rules]);
        const answer = {
          move: best ? formatMove(best.move) : null,
          chance: rounded(chance),
          moves: moves.map((one) => ({ move: formatMove(one.move), chance: rounded(one.chance) })),
        };
        await print(JSON.stringify(answer));
      }
    });
}

function rounded(chance: number): number {
  return Math.round(chance * 1000) / 1000;
}
