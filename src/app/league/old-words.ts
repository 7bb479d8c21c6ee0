import type { Part } from '../contract/view.ts';
import { type Declined, decline } from '../chat/call.ts';

export { count, duration, either, shortDate as dateLabel } from '../words/english/grammar.ts';
export { quote } from '../words/notation.ts';
export { joinParts } from '../words/parts.ts';

export function refuse(...line: Part[]): Declined {
  return decline(line);
}

export function againstPar(overPar: number): string {
  if (overPar === 0) return 'level with par';
  return `${Math.abs(overPar)} ${overPar < 0 ? 'under' : 'over'} par`;
}
