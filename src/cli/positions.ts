import { InvalidArgumentError, Option } from 'commander';
import { parsePosition } from '../engine/notation.ts';
import type { Position } from '../engine/position.ts';
import { RULES_NAMES, type RulesName } from '../engine/rules.ts';
import { UsageError } from './errors.ts';
import { readLines } from './lines.ts';

/**
 * The positions in `file`, or on standard input, one a line. Blank lines and `#` comments are
 * skipped. A malformed line throws a `UsageError` with its number and the cause.
 */
export async function* readPositions(file: string | undefined): AsyncGenerator<Position> {
  let number = 0;
  for await (const line of readLines(file)) {
    number++;
    const text = line.trim();
    if (text === '' || text.startsWith('#')) continue;
    const parsed = parsePosition(text);
    if (!parsed.ok) throw new UsageError(`Bad position on line ${number}: ${parsed.reason}.`);
    yield parsed.value;
  }
}

/** `--rules NAME`, which gives the action a `rules: RulesName`. */
export function rulesOption(): Option {
  return new Option('--rules <name>', 'which game to play')
    .choices(RULES_NAMES)
    .default('yukon')
    .argParser((typed): RulesName => {
      const name = RULES_NAMES.find((known) => known === typed.toLowerCase());
      if (!name) throw new InvalidArgumentError(`Choose ${RULES_NAMES.join(', ')}.`);
      return name;
    });
}
