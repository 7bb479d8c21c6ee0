import { players } from '../records/formats.ts';
import { playerKey } from '../records/keys.ts';
import { NEW_PLAYER } from '../records/player.ts';
import { type Caller, quietly } from '../services.ts';
import { SECOND } from '../time.ts';

/** Long enough to cover an impatient second tap on a slow platform. */
const REPEAT_MS = 20 * SECOND;

/**
 * Runs `post` unless the caller has just had the same thing posted. `post` resolves to false if it
 * could not, and then another try is welcome at once.
 */
export async function postOnce(
  caller: Caller,
  what: string,
  post: () => Promise<boolean>,
): Promise<'posted' | 'repeated' | 'failed'> {
  const [key, at] = [playerKey(caller), caller.now()];
  const isFirst = await players(caller).update(key, (player = NEW_PLAYER) => {
    const { lastPost } = player;
    if (lastPost?.what === what && Math.abs(at - lastPost.at) < REPEAT_MS) return { result: false };
    const touchedAt = Math.max(at, player.touchedAt);
    return { save: { ...player, lastPost: { what, at }, touchedAt }, result: true };
  });
  if (!isFirst) return 'repeated';

  let posted = false;
  try {
    posted = await post();
    return posted ? 'posted' : 'failed';
  } finally {
    if (!posted) {
      const release = players(caller).amend(key, (player) => ({ ...player, lastPost: undefined }));
      await quietly(caller, 'allow another try at a post', release);
    }
  }
}
