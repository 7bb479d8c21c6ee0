import { distance } from 'fastest-levenshtein';

/** The known word that was probably meant: one that starts as typed, or is a typo or two away. */
export function likelyWord<Word extends string>(
  typed: string,
  known: readonly Word[],
): Word | undefined {
  const typos = (word: Word): number => distance(typed, word);
  return (
    known.find((word) => word.startsWith(typed)) ??
    known
      .filter((word) => typos(word) <= Math.max(2, word.length / 3))
      .sort((a, b) => typos(a) - typos(b))[0]
  );
}

/**
 * Turkish keyboards have İ and ı for I and i, and Japanese ones give ー for a hyphen. The text
 * keeps its length, so a part of it can be quoted from the original.
 */
export function plainLetters(text: string): string {
  return text
    .replaceAll('İ', 'I')
    .replaceAll('ı', 'i')
    .replace(/(?<![\p{Script=Hiragana}\p{Script=Katakana}])ー/gu, '-');
}

export function lowerCase(text: string): string {
  return plainLetters(text).toLowerCase();
}

const KATAKANA_TO_HIRAGANA = 'ア'.charCodeAt(0) - 'あ'.charCodeAt(0);

/** Japanese is typed in hiragana, and stays so until the typist converts it. */
export function hiragana(text: string): string {
  return text.replace(/[ァ-ヶ]/g, (kana) =>
    String.fromCharCode(kana.charCodeAt(0) - KATAKANA_TO_HIRAGANA),
  );
}
