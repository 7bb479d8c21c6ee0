import { commandAsText } from '../../src/app/contract/commands.ts';
import type { Problem } from '../../src/app/reading/problems.ts';
import { english } from '../../src/app/words/english/index.ts';

/** A problem as a player on Slack reads it, after a trip through JSON. */
export function said(problem: Problem): string {
  return english.reading
    .problem(JSON.parse(JSON.stringify(problem)))
    .map((part: any) => (typeof part === 'string' ? part : commandAsText(part.command)))
    .join('');
}
