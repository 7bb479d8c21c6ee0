import { randomUUID } from 'node:crypto';
import type { Button, KnownBlock } from '@slack/web-api';
import type { Control, View } from '../../../src/app/contract/view.ts';
import { escapeEntities, type Names, plainText, sectionsOf } from './mrkdwn.ts';

/** Under the limit of `chat.update`, even if every character takes three bytes. */
const MAX_SUMMARY = 1300;
const ZERO_WIDTH_SPACE = '\u200b';
const DETACHED = 'detached';

export type Image = { readonly url: string } | { readonly file: string };

export interface Message {
  /** For notifications and screen readers. */
  readonly text: string;
  readonly blocks: readonly KnownBlock[];
}

interface Layout {
  readonly names: Names;
  /** Without one, a picture is shown as its text. */
  readonly image?: Image;
  /** The message was not posted through the Web API, so only a response URL can change it. */
  readonly detached?: boolean;
}

export function messageOf(view: View, { names, image, detached }: Layout): Message {
  const { lines, picture, controls = [] } = view;
  const blocks = sectionsOf(lines, names).map(section);
  if (picture && image) blocks.push(imageBlock(image, picture.alt));
  // Slack may accept an uploaded file and still show a blank, so its text stays beside it.
  if (picture && !(image && 'url' in image)) {
    blocks.push(...sectionsOf(picture.text, names).map(section));
  }
  for (const row of controls.filter((buttons) => buttons.length > 0)) {
    const id = `${detached ? DETACHED : 'row'}:${randomUUID()}`;
    blocks.push({ type: 'actions', block_id: id, elements: row.map(button) });
  }
  return { text: summaryOf(view, names), blocks };
}

/** Whether a clicked block is in a `detached` message. */
export function isDetached(blockId: string | undefined): boolean {
  return blockId?.startsWith(DETACHED) ?? false;
}

/** Says where a private answer went. */
export function pointerTo(space: string, channel: string): Message {
  const query = new URLSearchParams({ team: space, channel }).toString();
  const link = `<${escapeEntities(`https://slack.com/app_redirect?${query}`)}|our direct messages>`;
  return { text: 'I sent it to our direct messages.', blocks: [section(`I sent it to ${link}.`)] };
}

function section(text: string): KnownBlock {
  return { type: 'section', text: { type: 'mrkdwn', text, verbatim: true } };
}

function imageBlock(image: Image, alt: string): KnownBlock {
  const source = 'url' in image ? { image_url: image.url } : { slack_file: { id: image.file } };
  return { type: 'image', alt_text: alt, ...source };
}

const STYLES = { hint: 'primary', danger: 'danger', move: undefined } as const;

function button({ id, label, style }: Control): Button {
  return {
    type: 'button',
    action_id: id,
    // Slack may store a suit as an emoji name, which would otherwise be shown spelled out.
    text: { type: 'plain_text', text: label, emoji: true },
    style: style && STYLES[style],
  };
}

function summaryOf({ lines, picture }: View, names: Names): string {
  const texts = lines.map((line) => line.map((part) => plainText(part, names)).join(''));
  // This text has no `verbatim`, and a response URL promises no other way to keep it from pinging.
  const summary = escapeEntities([...texts, picture?.alt ?? ''].join('\n').trim()).replaceAll(
    '@',
    `@${ZERO_WIDTH_SPACE}`,
  );
  // The cut must not fall inside an entity or a surrogate pair.
  return summary.slice(0, MAX_SUMMARY).replace(/(&[a-z]*|[\uD800-\uDBFF])$/, '');
}
