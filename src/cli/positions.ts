import { InvalidArgumentError, Option } from 'commander';
import { type Parsed, parsePosition } from '../engine/notation.ts';
import type { Position } from '../engine/position.ts';
import { RULES_NAMES, type RulesName } from '../engine/rules.ts';
import { UsageError } from './errors.ts';
import { Layout } from './layout.ts';
import { readLines } from './lines.ts';

/**
 * The positions in `file`, or on standard input: each on one line, or as a PySolFC layout. `#`
 * comments are skipped. A malformed position throws a `UsageError` with its line and the cause.
 */
export async function* readPositions(file: string | undefined): AsyncGenerator<Position> {
  let layout = new Layout();
  let [number, start] = [0, 0];
  function* endLayout(): Generator<Position> {
    if (layout.hasBegun) yield positionOf(layout.parse(), start);
    layout = layout.next();
  }
  for await (const line of readLines(file)) {
    number++;
    const text = line.trim();
    if (text.startsWith('#')) continue;
    if (text.includes('/')) {
      yield* endLayout();
      yield positionOf(parsePosition(text), number);
      continue;
    }
    if (layout.endsBefore(text)) yield* endLayout();
    if (!layout.hasBegun) start = number;
    layout.add(text);
    if (layout.isFull) yield* endLayout();
  }
  yield* endLayout();
}

function positionOf(parsed: Parsed<Position>, line: number): Position {
  if (parsed.ok) return parsed.value;
  throw new UsageError(`Bad position on line ${line}: ${parsed.reason}.`);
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
