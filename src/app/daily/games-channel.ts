import type { Call } from '../core/call.ts';
import { type Handled, refuse } from '../play/reply.ts';
import { button } from '../reading/controls.ts';
import { channels } from './days/record.ts';

/** Handles a command that would start a league in this channel, unless the players are elsewhere. */
export async function unlessElsewhere(call: Call, handle: () => Handled): Handled {
  const { place, conversation } = call;
  const elsewhere = conversation.threadOf ?? call.space.channel;
  if (elsewhere === undefined || elsewhere === place.channel || conversation.isDm) return handle();
  const { days, schedule, stopped } = await call.records.get(channels.at(place));
  if (days.length > 0 || schedule || stopped) return handle();
  const { pointer, playHere } = call.words.gamesChannel;
  return refuse({
    lines: [pointer(elsewhere)],
    controls: [[button(playHere, 'today', place.channel)]],
  });
}
