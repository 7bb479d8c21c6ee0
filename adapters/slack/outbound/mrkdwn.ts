import { commandAsText } from '../../../src/app/contract/commands.ts';
import type { Line, Part } from '../../../src/app/contract/view.ts';
import { isolated, legibleSuits } from './legible.ts';

const MAX_SECTION = 3000;
/** Escaping makes text up to five times as long, so this much always fits a section. */
const RUNS = /[^]{1,500}/gu;

const SLACK_ID = /^[A-Z0-9]+$/;

export interface Wording {
  nameOf(user: string): string;
  /** Slack cannot name a user group without mentioning it, so an edit leaves it out. */
  readonly showsRoles: boolean;
}

/** Keeps text from becoming a mention or a link. */
export function escapeEntities(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** mrkdwn cannot escape its own marks, so characters that look the same take their place. */
function literal(text: string): string {
  return escapeEntities(legibleSuits(text))
    .replaceAll('*', '∗')
    .replaceAll('~', '∼')
    .replaceAll('`', 'ˋ')
    .replace(/(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])/g, 'ˍ');
}

/** A mark works only when it touches the text that it wraps. */
function wrap(mark: string, text: string): string {
  return text.replace(/^\s+|\s+$/g, ' ').replace(/\S(.*\S)?/g, (core) => mark + core + mark);
}

export function plainText(part: Part, wording: Wording): string {
  if (typeof part === 'string') return part;
  if ('bold' in part) return part.bold;
  if ('code' in part) return part.code;
  if ('command' in part) return commandAsText(part.command);
  if ('channel' in part) return `#${part.channel}`;
  if ('role' in part) return '';
  if ('user' in part) return isolated(wording.nameOf(part.user));
  return `${new Date(part.time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}

/** Pieces of mrkdwn that each stand alone, so that a section may end after any of them. */
function piecesOf(part: Part, wording: Wording): string[] {
  const text = plainText(part, wording);
  const runs = text.match(RUNS) ?? [];
  if (typeof part === 'string' || 'user' in part) return runs.map(literal);
  if ('bold' in part) return runs.map((run) => wrap('*', literal(run)));
  if ('channel' in part) return mention('#', part.channel);
  if ('role' in part) return wording.showsRoles ? mention('!subteam^', part.role) : [];
  if ('code' in part || 'command' in part)
    return runs.map((run) => wrap('`', escapeEntities(legibleSuits(run))));
  return [`<!date^${Math.floor(part.time / 1000)}^{date_short_pretty} {time}|${text}>`];
}

/**
 * Slack shows a mark raw unless it has a plain space or ASCII punctuation on its outer side.
 * Japanese has neither between words, and French has a no-break space before a colon.
 */
function spaceMarks(pieces: readonly string[]): string[] {
  // Text has look-alikes in place of these, so at the edge of a piece they are always marks.
  const isMark = (character = ''): boolean => /[*`]/.test(character);
  const isBoundary = (character = ' '): boolean => /[ \n.,:;!?()'"-]/.test(character);
  return pieces.map((piece, index) => {
    const before = pieces[index - 1]?.at(-1);
    const after = pieces[index + 1]?.[0];
    if (isMark(before) && !isBoundary(piece[0])) piece = ` ${piece.trimStart()}`;
    if (isMark(after) && !isBoundary(piece.at(-1)) && !isMark(piece.at(-1)))
      piece = `${piece.trimEnd()} `;
    return piece;
  });
}

function mention(sign: string, id: string): string[] {
  return [SLACK_ID.test(id) ? `<${sign}${id}>` : literal(id)];
}

function codeOf([part, ...rest]: Line): string | undefined {
  return typeof part === 'object' && 'code' in part && rest.length === 0 ? part.code : undefined;
}

/** Neighbouring lines of nothing but code go together, so that a text board keeps its columns. */
function groupsOf(lines: readonly Line[]): Line[][] {
  const groups: Line[][] = [];
  for (const line of lines) {
    const last = groups.at(-1);
    if (last?.[0] && codeOf(last[0]) !== undefined && codeOf(line) !== undefined) last.push(line);
    else groups.push([line]);
  }
  return groups;
}

/** The lines as mrkdwn, cut into texts that each fit a section block. */
export function sectionsOf(lines: readonly Line[], wording: Wording): string[] {
  const pieces = groupsOf(lines).flatMap((group) => {
    const fenced = `\`\`\`\n${escapeEntities(legibleSuits(group.map(codeOf).join('\n')))}\n\`\`\`\n`;
    if (group.length > 1 && fenced.length <= MAX_SECTION) return [fenced];
    return group.flatMap((line) => [
      ...spaceMarks(line.flatMap((part) => piecesOf(part, wording))),
      '\n',
    ]);
  });
  const sections: string[] = [];
  let current = '';
  for (const piece of pieces) {
    if (current.length + piece.length > MAX_SECTION) {
      sections.push(current);
      current = '';
    }
    current += piece;
  }
  return [...sections, current].map((text) => text.trimEnd()).filter(Boolean);
}
