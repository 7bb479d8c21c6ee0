import type { Place } from '../contract/app.ts';
import { startDaily } from '../daily/start.ts';
import { dailyKey, reminderKey } from '../records/keys.ts';
import { type Call, decline, type Handled } from './call.ts';
import { showGame } from './play.ts';

/** Starts the caller's attempt at today's deal, or resumes it. */
export async function playDaily(call: Call, place: Place): Handled {
  const date = await startDaily(call, place);
  if (date === undefined) return decline(call.words.daily.noDeal);
  return showGame(call, { kind: 'daily', channel: place.channel, date });
}

/** A button in a DM names its daily's channel. It is for those who have played or asked there. */
export async function inChannel(
  call: Call,
  channel: string,
  handle: (place: Place) => Handled,
): Handled {
  const place = { ...call.place, channel };
  const belongs =
    channel === call.place.channel ||
    (await call.store.get(dailyKey(place, call.user))) !== undefined ||
    (await call.store.get(reminderKey(place, call.user))) !== undefined;
  return belongs ? handle(place) : decline(call.words.daily.playThereFirst);
}
