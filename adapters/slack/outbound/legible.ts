import { hasRightToLeft } from '../../common/direction.ts';

/**
 * As emoji, the black suits vanish on a dark theme. This mark asks for the text's own colour. The
 * red suits are left as they are, since their colour helps.
 */
const AS_TEXT = '\ufe0e';
const OUTLINES: Readonly<Record<string, string>> = { '♠': '♤', '♣': '♧' };

export function legibleSuits(text: string): string {
  return text.replace(/([♠♣])[\ufe0e\ufe0f]?/g, `$1${AS_TEXT}`);
}

/**
 * A move such as `8♠ → 9♥` stays unbroken on a button, so its first suit cannot take the mark. An
 * outline, which is never an emoji, repeats that suit in front of the card.
 */
export function legibleLabel(label: string): string {
  return legibleSuits(label).replace(
    /(\S+)([♠♣])\ufe0e →/,
    (_, rank: string, suit: string) => `${OUTLINES[suit] ?? ''} ${rank}${suit} →`,
  );
}

/** Keeps a right-to-left name from turning its line around, or drawing numbers into itself. */
export function isolated(name: string): string {
  return hasRightToLeft(name) ? `\u200e\u2068${name}\u2069\u200e` : name;
}
