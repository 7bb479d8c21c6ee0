export const MAX_TEXT_LENGTH = 2000;

const ENTITIES: Readonly<Record<string, string>> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  nbsp: ' ',
  rarr: '→',
  clubs: '♣',
  diams: '♦',
  hearts: '♥',
  spades: '♠',
};

/** Undoes what copying from a chat adds: entities, links, odd spaces, invisible marks and code marks. */
export function tidy(text: string): string {
  return text
    .replace(/<tel:[^<>|]*\|([^<>]*)>/g, '$1')
    .replaceAll('&amp;', '&')
    .replace(/&(?:#(\d{1,5})|#x([\da-f]{1,4})|([a-z]+));/gi, decodeEntity)
    .normalize('NFKC')
    .replace(/\p{Cf}|\p{Variation_Selector}|\u20e3/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[`*~"'‘’“”]|[^\S\n]/g, ' ')
    .trim();
}

function decodeEntity(entity: string, decimal?: string, hex?: string, name = ''): string {
  if (decimal) return String.fromCodePoint(Number(decimal));
  if (hex) return String.fromCodePoint(parseInt(hex, 16));
  return Object.hasOwn(ENTITIES, name) ? (ENTITIES[name] ?? entity) : entity;
}
