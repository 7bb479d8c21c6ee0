import { commandAsText } from '../../src/app/contract/commands.ts';
import type { Line, Part } from '../../src/app/contract/view.ts';

const MAX_CONTENT = 2000;
const ZERO_WIDTH_SPACE = '\u200b';

/** The `escapeMarkdown` of discord.js leaves mentions, links, quotes and emoji names alive. */
const MARKUP = new RegExp(
  [
    /[\\*_~`|<[]/, // styles, mentions and masked links
    /[#>-](?<=^ *.)/, // headings, quotes and bullets
    /\.(?<=^ *\d+\.)/, // numbered lists, which Discord would renumber
    /:(?=\/|[\w+-]+:)/, // addresses and emoji names
    /\.(?=gg\/|com\/invite)/, // invitations
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'gim',
);

function escape(text: string): string {
  return text.replace(MARKUP, '\\$&').replace(/@(?=everyone|here)/g, `@${ZERO_WIDTH_SPACE}`);
}

function formatPart(part: Exclude<Part, string>): string {
  if ('bold' in part) return part.bold && `**${escape(part.bold)}**`;
  if ('code' in part) return part.code && `\`${part.code}\``;
  if ('command' in part) return `\`${commandAsText(part.command)}\``;
  if ('channel' in part) return `<#${part.channel}>`;
  if ('role' in part) return `<@&${part.role}>`;
  if ('user' in part) return `<@${part.user}>`;
  return `<t:${Math.floor(part.time / 1000)}:f>`;
}

/** Neighbouring strings are escaped as one, since markup could start in one and end in the next. */
function formatLine(line: Line): string {
  let formatted = '';
  let plain = '';
  for (const part of line) {
    if (typeof part === 'string') {
      plain += part;
    } else {
      formatted += escape(plain) + formatPart(part);
      plain = '';
    }
  }
  return formatted + escape(plain);
}

/** Escapes and mentions lengthen a view. If it overflows, its last lines give way. */
export function toMarkdown(lines: readonly Line[]): string {
  const text = lines.map(formatLine).join('\n');
  if (text.length <= MAX_CONTENT) return text;
  const room = text.slice(0, MAX_CONTENT - 1);
  return `${room.slice(0, room.lastIndexOf('\n') + 1 || undefined)}…`;
}
