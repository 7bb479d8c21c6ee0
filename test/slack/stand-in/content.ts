import { z } from 'zod';
import { messageSchema } from './block-kit.ts';
import type { Faults } from './faults.ts';
import { type Content, Refused, type World } from './world.ts';

export const UNPROCESSED = 'invalid slack file [json-pointer:/blocks]';

export function isLoopback(url: string): boolean {
  return URL.parse(url)?.hostname === '127.0.0.1';
}

/**
 * Checks a message and gets its picture, as Slack does before it accepts one. `uploader` is the
 * workspace whose files it may show. Slack does not promise to show files in ephemeral messages, new
 * responses or the Home tab, so those name none.
 */
export async function accept(
  { world, faults }: { world: World; faults: Faults },
  message: unknown,
  uploader?: string,
): Promise<Content> {
  const parsed = messageSchema.safeParse(message);
  if (!parsed.success) throw world.violate('invalid_blocks', z.prettifyError(parsed.error));
  const content = parsed.data;
  const picture = content.blocks.find((block) => block.type === 'image');
  if (!picture) return content;

  if (picture.image_url) {
    if (!isLoopback(picture.image_url)) throw world.violate('invalid_blocks', 'a distant image');
    const image = faults.take('image_url') ? undefined : await download(picture.image_url);
    if (!image) throw new Refused('invalid_blocks', { errors: ['downloading image failed'] });
    return { ...content, image };
  }
  const file = world.files.get(picture.slack_file!.id);
  if (!file?.readyAt || file.team !== uploader) {
    throw world.violate('invalid_blocks', 'invalid slack file: not one to show here');
  }
  if (world.now() < file.readyAt) {
    throw new Refused('invalid_blocks', { errors: [UNPROCESSED] });
  }
  return { ...content, image: file.bytes };
}

async function download(url: string): Promise<Buffer | undefined> {
  try {
    const response = await fetch(url, { redirect: 'error' });
    const bytes = Buffer.from(await response.arrayBuffer());
    return response.ok && response.headers.get('content-type')?.startsWith('image/')
      ? bytes
      : undefined;
  } catch {
    return undefined;
  }
}
