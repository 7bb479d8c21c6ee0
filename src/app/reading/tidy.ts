import { decodeHTMLStrict } from 'entities/decode';

export const MAX_TEXT_LENGTH = 2000;

/** Undoes what copying from a chat adds: entities, links, odd spaces, invisible marks and code marks. */
export function tidy(text: string): string {
  // Slack escapes the & of an entity that was pasted.
  const unlinked = text.replace(/<tel:[^<>|]*\|([^<>]*)>/g, '$1').replaceAll('&amp;', '&');
  return decodeHTMLStrict(unlinked)
    .normalize('NFKC')
    .replace(/\p{Cf}|\p{Variation_Selector}|\u20e3/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[`*~"'‘’“”]|[^\S\n]/g, ' ')
    .trim();
}
