/** Markup that the bot never means to send, so it must have leaked from plain text. */
const LEAKS = /^ *(#{1,3} |-# |>|[-*] |\d+\. )|[*_~|]|\[.*\]\(|<[@#:/a]|\w:\/\/|@everyone|@here/;
const TOKENS = /\\([^\p{L}\p{N}\s])|`([^`]+)`|\*\*|<@(\d+)>|<t:(-?\d+):f>|<(#|@&)(\d+)>/gu;
const INVISIBLE = /\u200b|\ufe0e|\u2068|\u2069/g;

/** A message's content as a reader sees it. Throws if some text would be taken for markup. */
export function readMarkdown(content: string, nameOf: (user: string) => string): string {
  for (const line of content.replace(TOKENS, '\0').split('\n')) {
    if (LEAKS.test(line)) throw new Error(`Unescaped markup in ${JSON.stringify(content)}`);
  }
  return content
    .replace(TOKENS, (_token, escaped, code, user, seconds, sign, id) => {
      if (id) return sign[0] + id;
      if (user) return nameOf(user);
      if (seconds) return new Date(seconds * 1000).toISOString();
      return escaped ?? code ?? '';
    })
    .replace(INVISIBLE, '');
}
