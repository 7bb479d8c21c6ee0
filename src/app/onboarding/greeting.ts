import { createHash } from 'node:crypto';
import type { Place } from '../contract/app.ts';
import type { Control, View } from '../contract/view.ts';
import { platformOf, type Services } from '../core/services.ts';
import { presences } from '../core/space.ts';
import { button } from '../reading/controls.ts';
import type { Words } from '../words/index.ts';

/** The note is saved before the hello is sent, so a crash can lose it but never repeat it. */
export async function greet(services: Services, place: Place, words: Words): Promise<void> {
  if (await hasBeenPlayedIn(services, place)) return;
  const ref = presences.at(place);
  const isFirst = await services.records.transact([ref], (records) => {
    // At time 0, any word from the platform on the bot's presence is later.
    const known = records.get(ref) ?? { v: 1, present: true, at: 0 };
    records.save(ref, { ...known, greeted: true });
    return !known.greeted;
  });
  if (!isFirst) return;
  const nonce = createHash('sha256').update(ref.key).digest('hex').slice(0, 24);
  const posted = await platformOf(services, place).post(place, hello(services, words), nonce);
  if ('refused' in posted)
    await services.records.amend(ref, (known) => ({ ...known, greeted: undefined }));
}

/** Such a space needs no introduction, whether or not it ever had one. */
async function hasBeenPlayedIn(
  { records, recordTypes }: Services,
  { platform, space }: Place,
): Promise<boolean> {
  const insideSpaces = recordTypes.filter(({ key }) => key[1] === 'space' && key.length > 2);
  for (const type of insideSpaces) if (await records.hasAny(type, { platform, space })) return true;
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

/** The ways in, for someone who has just met the bot. */
export function firstButtons({ boardUrl }: Services, words: Words): Control[] {
  return [
    button(words.welcome.play, 'run', 'new'),
    button(words.lesson.start, 'run', 'learn'),
    button(words.puzzles.start, 'run', 'puzzle'),
    ...(boardUrl === undefined ? [] : [button(words.web.openBoard, 'run', 'open')]),
  ];
}
