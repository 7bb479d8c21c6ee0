import type { ShownButton } from '../../support/surface.ts';
import type { Message } from './world.ts';

/** The characters that stand in for mrkdwn's marks, which a reader cannot tell from them. */
const LOOKALIKES: Record<string, string> = { '∗': '*', '∼': '~', ˋ: '`', ˍ: '_' };
const ENTITIES: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&amp;': '&' };
const MARKUP = /```\n([^]*?)\n```|`([^`\n]+)`|\*([^*\n]+)\*|<[^<>|]+\|([^<>]+)>/g;

/** A message's text as a reader sees it. */
export function textOf({ blocks }: Message): string {
  return blocks
    .filter((block) => block.type === 'section')
    .map((block) => block.text.text as string)
    .join('\n')
    .replace(MARKUP, (_, fenced, code, bold, label) => fenced ?? code ?? bold ?? label)
    .replace(/[∗∼ˋˍ]/g, (mark) => LOOKALIKES[mark]!)
    .replace(/&(lt|gt|amp);/g, (entity) => ENTITIES[entity]!);
}

export function buttonsOf({ blocks }: Message): ShownButton[] {
  return blocks
    .flatMap((block) => block.elements ?? [])
    .map((button) => ({
      id: button.action_id,
      label: button.text.text,
      green: button.style === 'primary',
      disabled: false,
    }));
}

export function imageBlockOf({ blocks }: Message): any {
  return blocks.find((block) => block.type === 'image');
}
