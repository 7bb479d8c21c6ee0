import { randomUUID } from 'node:crypto';
import type { Button, ConversationsSelect, KnownBlock } from '@slack/web-api';
import type { Control, Line, Picture, View } from '../../../src/app/contract/view.ts';
import { type Words, wordsFor } from '../../../src/app/words/index.ts';
import { legibleLabel } from './legible.ts';
import { escapeEntities, plainText, sectionsOf, type Wording } from './mrkdwn.ts';

/** Under the limit of `chat.update`, even if every character takes three bytes. */
const MAX_SUMMARY = 1300;
const ZERO_WIDTH_SPACE = '\u200b';
const NO_BREAK_SPACE = '\u00a0';
const DETACHED = 'detached';
const LINK = 'opens-url ';

/** `isOld`: it shows an earlier view, and only holds the place of the picture to come. */
export type Image = { readonly url: string } | { readonly file: string; readonly isOld?: boolean };

export interface Message {
  /** For notifications and screen readers. */
  readonly text: string;
  readonly blocks: readonly KnownBlock[];
}

export interface Layout {
  /** Display names by user id. */
  readonly names: ReadonlyMap<string, string>;
  /** `edit` is the rewriting of a message that others may see. */
  readonly surface: 'post' | 'edit' | 'ephemeral' | 'home';
  /** Without one, a picture is shown as its text. */
  readonly image?: Image;
  /** The message was not posted through the Web API, so only a response URL can change it. */
  readonly detached?: boolean;
  /** The reader's, for a view that names none. */
  readonly language?: string;
}

export function messageOf(view: View, layout: Layout): Message {
  const { lines, picture, controls = [] } = view;
  const { names, surface, image, detached } = layout;
  const words = wordsFor(view.language ?? layout.language);
  const wording: Wording = {
    nameOf: (user) => names.get(user) ?? words.slack.unknownName,
    showsRoles: surface !== 'edit',
  };
  const sections = (text: readonly Line[]): KnownBlock[] => sectionsOf(text, wording).map(section);
  const rows = controls
    .filter((row) => row.length > 0)
    .map((row): KnownBlock => ({
      type: 'actions',
      block_id: `${detached ? DETACHED : 'row'}:${randomUUID()}`,
      elements: row.map((control) =>
        control.picksChannel ? channelPicker(control) : button(control),
      ),
    }));

  const blocks = sections(lines);
  if (!picture) {
    blocks.push(...rows);
  } else if (!image) {
    blocks.push(...sections(picture.text), ...rows);
  } else if ('url' in image || picture.drawing.kind === 'replay') {
    // A replay's text only says that it is missing.
    blocks.push(imageBlock(image, picture, words), ...rows);
  } else {
    // Slack may accept an upload and still show a blank, so the text stays. The picture goes last,
    // so that nothing above the buttons changes when it comes.
    blocks.push(...sections(picture.text), ...rows);
    // A board keeps an empty line for the warning. Otherwise its buttons would jump at each move.
    if (image.isOld)
      blocks.push(...sectionsOf([[{ bold: words.slack.pictureIsOld }]], wording).map(context));
    else if (view.sequence !== undefined) blocks.push(context(NO_BREAK_SPACE));
    blocks.push(imageBlock(image, picture, words));
  }
  return { text: summaryOf(view, wording), blocks };
}

export function usersIn({ lines, picture }: View): string[] {
  return [...lines, ...(picture?.text ?? [])]
    .flat()
    .flatMap((part) => (typeof part === 'object' && 'user' in part ? [part.user] : []));
}

/** Whether a clicked block is in a `detached` message. */
export function isDetached(blockId: string | undefined): boolean {
  return blockId?.startsWith(DETACHED) ?? false;
}

/** Slack reports the press of a link button too. */
export function isLink(actionId: string): boolean {
  return actionId.startsWith(LINK);
}

/** Says where a private answer went. */
export function pointerTo(space: string, channel: string, { slack }: Words): Message {
  const query = new URLSearchParams({ team: space, channel }).toString();
  const url = `https://slack.com/app_redirect?${query}`;
  const text = escapeEntities(slack.sentToDm);
  const link = `<${escapeEntities(url)}|${escapeEntities(slack.openDm)}>`;
  return { text, blocks: [section(`${text} ${link}`)] };
}

/** One sentence, at the least cost. */
export function plainMessage(sentence: string): Message {
  const text = escapeEntities(sentence);
  return { text, blocks: [section(text)] };
}

/** Without `expand`, Slack may fold a tall section behind "see more". */
function section(text: string): KnownBlock {
  return { type: 'section', text: { type: 'mrkdwn', text, verbatim: true }, expand: true };
}

function context(text: string): KnownBlock {
  return { type: 'context', elements: [{ type: 'mrkdwn', text, verbatim: true }] };
}

function imageBlock(image: Image, { alt }: Picture, { slack }: Words): KnownBlock {
  if ('url' in image) return { type: 'image', alt_text: alt, image_url: image.url };
  const description = image.isOld ? slack.oldPictureAlt : alt;
  return { type: 'image', alt_text: description, slack_file: { id: image.file } };
}

const STYLES = { hint: 'primary', danger: 'danger', move: undefined } as const;

function button({ id, label, style, spoken, url }: Control): Button {
  return {
    type: 'button',
    action_id: url ? LINK + id : id,
    // Slack may store a suit as an emoji name, which would otherwise be shown spelled out.
    text: { type: 'plain_text', text: legibleLabel(label), emoji: true },
    style: style && STYLES[style],
    accessibility_label: spoken,
    url,
  };
}

function channelPicker({ id, label }: Control): ConversationsSelect {
  return {
    type: 'conversations_select',
    action_id: id,
    placeholder: { type: 'plain_text', text: label, emoji: true },
    filter: { include: ['public', 'private'] },
  };
}

function summaryOf({ lines, picture }: View, wording: Wording): string {
  const texts = lines.map((line) => line.map((part) => plainText(part, wording)).join(''));
  // This text has no `verbatim`, and a response URL promises no other way to keep it from pinging.
  const summary = escapeEntities([...texts, picture?.alt ?? ''].join('\n').trim()).replaceAll(
    '@',
    `@${ZERO_WIDTH_SPACE}`,
  );
  // The cut must not fall inside an entity or a surrogate pair.
  return summary.slice(0, MAX_SUMMARY).replace(/(&[a-z]*|[\uD800-\uDBFF])$/, '');
}
