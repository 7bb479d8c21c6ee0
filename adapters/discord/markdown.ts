import type { Line, Part } from '../../src/app/contract/view.ts';
import { hasRightToLeft } from '../common/direction.ts';
import { writeCommand } from './commands.ts';

const MAX_CONTENT = 2000;
const ZERO_WIDTH_SPACE = '\u200b';
/** Keeps a suit sign in the text's colour. As emoji, the black suits vanish on a dark theme. */
const NOT_EMOJI = '\ufe0e';
const SUIT_SIGN = /([♠♣♥♦])[\ufe0e\ufe0f]?/g;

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

/** Keeps text of unknown direction from taking its neighbours with it. */
function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}

function formatPart(part: Exclude<Part, string>): string {
  if ('bold' in part) return part.bold && `**${escape(part.bold)}**`;
  if ('code' in part) return part.code && `\`${part.code}\``;
  if ('command' in part) return `\`${writeCommand(part.command)}\``;
  if ('channel' in part) return isolate(`<#${part.channel}>`);
  if ('role' in part) return isolate(`<@&${part.role}>`);
  if ('user' in part) return isolate(`<@${part.user}>`);
  return `<t:${Math.floor(part.time / 1000)}:f>`;
}

/** A user whose name is known becomes plain text. */
function withName(part: Part, names?: ReadonlyMap<string, string>): Part {
  const name = typeof part !== 'string' && 'user' in part && names?.get(part.user);
  if (!name) return part;
  return hasRightToLeft(name) ? isolate(name) : name;
}

/** Neighbouring strings are escaped as one, since markup could start in one and end in the next. */
function formatLine(line: Line, names?: ReadonlyMap<string, string>): string {
  let formatted = '';
  let plain = '';
  for (const each of line) {
    const part = withName(each, names);
    if (typeof part === 'string') {
      plain += part;
    } else {
      formatted += escape(plain) + formatPart(part);
      plain = '';
    }
  }
  return formatted + escape(plain);
}

/** Escapes and names lengthen a view. If it overflows, its last lines give way. */
export function toMarkdown(lines: readonly Line[], names?: ReadonlyMap<string, string>): string {
  const text = lines
    .map((line) => formatLine(line, names))
    .join('\n')
    .replace(SUIT_SIGN, `$1${NOT_EMOJI}`);
  if (text.length <= MAX_CONTENT) return text;
  const room = text.slice(0, MAX_CONTENT - 1);
  return `${room.slice(0, room.lastIndexOf('\n') + 1 || undefined)}…`;
}
