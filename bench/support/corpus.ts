import { readPosition } from '../../src/engine/notation.ts';
import type { Position } from '../../src/engine/position.ts';
import { rows } from '../../test/support/fixtures.ts';

/** 1,000 random Yukon deals with another solver's verdicts. Nothing was tuned on them. */
export function readCorpus(): { position: Position; expected: string }[] {
  return rows('solver-corpus.tsv').map(([layout, expected]) => ({
    position: readPosition(layout!),
    expected: expected!,
  }));
}
