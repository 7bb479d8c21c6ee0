import type { OptionSpec } from '../contract/commands.ts';

type Picked = NonNullable<OptionSpec['picks']>;

/** Discord's and Slack's mentions, and the playground's `@Bob`. Slack adds a name after a bar. */
const MENTION =
  /<(?<prefix>@&|@!?|!subteam\^)(?<id>[^\s<>|&!][^<>|]*)(?:\|[^<>]*)?>|(?<![^\s:=,])@(?!\d|(?:here|channel|everyone)\b)(?<name>[\p{L}\p{N}_-]+)/gu;

/** Takes the first mention of a user, or of a role, out of the text. */
export function takeMention(text: string, kind: Picked): { id: string; rest: string } | undefined {
  for (const { groups = {}, index, 0: whole } of text.matchAll(MENTION)) {
    const { prefix, id, name = '' } = groups;
    const isRole = prefix === '@&' || prefix === '!subteam^';
    if (prefix && isRole !== (kind === 'role')) continue;
    return { id: id ?? name, rest: `${text.slice(0, index)} ${text.slice(index + whole.length)}` };
  }
  return undefined;
}
