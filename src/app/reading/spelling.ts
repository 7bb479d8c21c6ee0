import { distance } from 'fastest-levenshtein';

/** The known word that was probably meant: one that starts as typed, or is a slip or two away. */
export function likelyWord<Word extends string>(
  typed: string,
  known: readonly Word[],
): Word | undefined {
  const slips = (word: Word): number => distance(typed, word);
  return (
    known.find((word) => word.startsWith(typed)) ??
    known
      .filter((word) => slips(word) <= Math.max(2, word.length / 3))
      .sort((a, b) => slips(a) - slips(b))[0]
  );
}
