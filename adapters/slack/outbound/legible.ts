import { hasRightToLeft } from '../../common/direction.ts';

/**
 * As emoji, the black suits vanish on a dark theme. This mark asks for the text's own colour. The
 * red suits are left as they are, since their colour helps.
 */
const AS_TEXT = '\ufe0e';

export function legibleSuits(text: string): string {
  return text.replace(/([♠♣])[\ufe0e\ufe0f]?/g, `$1${AS_TEXT}`);
}

/** A move such as `8♠ → 9♥` must stay unbroken on a button, so its first suit takes no mark. */
export function legibleLabel(label: string): string {
  return legibleSuits(label).replace(`${AS_TEXT} →`, ' →');
}

/** Keeps a right-to-left name from turning its line around, or drawing numbers into itself. */
export function isolated(name: string): string {
  return hasRightToLeft(name) ? `\u200e\u2068${name}\u2069\u200e` : name;
}
