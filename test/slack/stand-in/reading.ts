import type { ShownButton } from '../../support/surface.ts';
import type { Content } from './world.ts';

/** The characters that stand in for mrkdwn's marks, which a reader cannot tell from them. */
const LOOKALIKES: Record<string, string> = { '∗': '*', '∼': '~', ˋ: '`', ˍ: '_' };
const ENTITIES: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&amp;': '&' };
const INVISIBLE = /\ufe0e|[\u200e\u2068\u2069]/g;
const MARKUP = /```\n([^]*?)\n```|`([^`\n]+)`|\*([^*\n]+)\*|<[^<>|]+\|([^<>]+)>/g;

/** A message's text as a reader sees it. */
export function textOf({ blocks }: Content): string {
  return blocks
    .filter((block) => block.type === 'section')
    .map((block) => block.text.text as string)
    .join('\n')
    .replace(MARKUP, (_, fenced, code, bold, label) => fenced ?? code ?? bold ?? label)
    .replace(INVISIBLE, '')
    .replace(/[∗∼ˋˍ]/g, (mark) => LOOKALIKES[mark]!)
    .replace(/&(lt|gt|amp);/g, (entity) => ENTITIES[entity]!);
}

export function buttonsOf({ blocks }: Content): ShownButton[] {
  return blocks
    .flatMap((block) => (block.type === 'actions' ? block.elements : []))
    .map((button) => ({
      id: button.url ?? button.action_id,
      label: (button.text ?? button.placeholder).text.replace(INVISIBLE, ''),
      green: button.style === 'primary',
      disabled: false,
    }));
}

export function imageBlockOf({ blocks }: Content): any {
  return blocks.find((block) => block.type === 'image');
}

/** The small print above a picture. */
export function captionOf({ blocks }: Content): string | undefined {
  return blocks.find((block) => block.type === 'context')?.elements[0].text;
}

/** The picture, unless the message says that it is old. */
export function pictureOf(message: Content): { alt: string; bytes: Buffer } | undefined {
  if (!message.image || captionOf(message)?.includes('Old picture')) return undefined;
  return { alt: imageBlockOf(message).alt_text, bytes: message.image };
}
