import { createHash } from 'node:crypto';
import { keyOf } from '../../store/records.ts';
import type { Place } from '../contract/app.ts';
import type { View } from '../contract/view.ts';
import { button } from '../reading/controls.ts';
import { presences } from '../records/formats.ts';
import { spacePrefix } from '../records/keys.ts';
import { platformOf, type Services } from '../services.ts';
import type { Words } from '../words/index.ts';
import { firstButtons } from './first-buttons.ts';

/** The note is saved before the hello is sent, so a crash can lose it but never repeat it. */
export async function greet(services: Services, place: Place, words: Words): Promise<void> {
  if (await hasBeenPlayedIn(services, place)) return;
  const key = keyOf('space', place.platform, place.space);
  // At time 0, any word from the platform on the bot's presence is later.
  const isFirst = await presences(services).update(key, (known = { v: 1, present: true, at: 0 }) =>
    known.greeted ? { result: false } : { save: { ...known, greeted: true }, result: true },
  );
  if (!isFirst) return;
  const nonce = createHash('sha256').update(key).digest('hex').slice(0, 24);
  const posted = await platformOf(services, place).post(place, hello(services, words), nonce);
  if ('refused' in posted)
    await presences(services).amend(key, (known) => ({ ...known, greeted: undefined }));
}

/** Such a space needs no introduction, whether or not it ever had one. */
async function hasBeenPlayedIn({ store }: Services, place: Place): Promise<boolean> {
  for (const kind of ['channel', 'table', 'finished']) {
    for await (const [key] of store.scan(spacePrefix(kind, place))) if (key) return true;
  }
  return false;
}

function hello(services: Services, words: Words): View {
  const { welcome } = words;
  return {
    lines: [welcome.hello, [welcome.inviteAdmins]],
    controls: [firstButtons(services, words), [button(welcome.setUp, 'setup')]],
    language: words.tag,
  };
}
