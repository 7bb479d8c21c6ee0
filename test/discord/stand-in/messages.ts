import { ApiError, demand } from './errors.ts';
import type { Upload } from './http.ts';
import type { Attachment, Channel, Message, World } from './world.ts';

export function blankMessage(world: World, channel: Channel, onlyFor?: string): Message {
  const id = world.newId();
  return { id, channel, onlyFor, content: '', components: [], attachments: [], loading: false };
}

/** Applies a new message's body or an edit. Fields that are left out keep their values. */
export function write(
  world: World,
  message: Message,
  body: any,
  files: readonly Upload[],
): Message {
  if (files.some(({ bytes }) => bytes.length > world.behaviour.maxFileBytes)) {
    throw new ApiError('tooLarge');
  }
  const content = body.content ?? message.content;
  const components = body.components ?? message.components;
  const attachments = attach(world, message.attachments, body.attachments, files);
  demand(attachments.length <= 10, 'A message has more than 10 files');
  if (!content.trim() && components.length + attachments.length === 0) {
    throw new ApiError('emptyMessage', 'A message is empty');
  }
  world.messages.set(message.id, message);
  return Object.assign(message, { content, components, attachments, loading: false });
}

/** Only the files that `listed` names are kept. Without a list, uploads pile up. */
function attach(
  world: World,
  old: readonly Attachment[],
  listed: any[] | undefined,
  files: readonly Upload[],
): Attachment[] {
  const upload = ({ filename, bytes }: Upload, description?: string): Attachment => ({
    id: world.newId(),
    filename,
    description,
    bytes,
  });
  if (!listed) return [...old, ...files.map((file) => upload(file))];
  const fieldOf = (entry: any): string => `files[${entry.id}]`;
  for (const { field } of files) {
    demand(listed.map(fieldOf).includes(field), `${field} is missing from the attachments`);
  }
  return listed.map((entry) => {
    const file = files.find(({ field }) => field === fieldOf(entry));
    const attachment = file
      ? upload(file, entry.description)
      : old.find(({ id }) => id === entry.id);
    demand(attachment, `Attachment ${entry.id} has no file`);
    return attachment;
  });
}
