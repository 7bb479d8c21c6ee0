import type { ZodType } from 'zod';
import type { Solver } from '../solver/contract.ts';
import { keyOf, type Records, records } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import type { Conversation, Log, MessageRef, Place, Platform } from './contract/app.ts';
import type { Part, View } from './contract/view.ts';

/** All that the app needs from outside. */
export interface Services {
  readonly store: Store;
  readonly solver: Solver;
  readonly log: Log;
  readonly now: () => number;
  /** Must be unpredictable: a daily deal's secrecy rests on it. */
  readonly random: (bytes: number) => Uint8Array;
  readonly platforms: ReadonlyMap<string, Platform>;
}

/** One request being answered. */
export interface Call extends Services {
  readonly place: Place;
  readonly user: string;
  readonly conversation: Conversation;
  /** The message that was clicked, if the bot can edit it. */
  readonly clicked?: MessageRef;
}

/** A request that was turned down and changed nothing. Only the asker sees the view. */
export interface Refused {
  readonly refusal: View;
}

/** A handler either answers by itself or returns a refusal. */
export type Handled = Promise<Refused | undefined>;

export function refuse(...line: Part[]): Refused {
  return { refusal: { lines: [line] } };
}

export async function tell(call: Call, view: View): Promise<undefined> {
  await call.conversation.reply(view, 'private');
}

export async function rewrite(call: Call, view: View): Promise<undefined> {
  await call.conversation.replace(view);
}

/** Shows a view to everyone in `channel`, also when the click came from a DM. */
export async function announce(call: Call, view: View, channel = call.place.channel): Handled {
  if (channel === call.place.channel) {
    await call.conversation.reply(view, 'public');
    return undefined;
  }
  const platform = platformOf(call, call.place);
  const posted = await platform.post({ ...call.place, channel }, view, randomId(call));
  if ('refused' in posted) return refuse("I can't post in that channel. Invite me and try again.");
  return tell(call, { lines: [['Posted in the channel.']] });
}

/** For tidying up after the answer, where a failure is no reason to apologise. */
export async function quietly(
  services: Services,
  what: string,
  work: Promise<unknown>,
): Promise<void> {
  await work.catch((error: unknown) => services.log.warn({ err: error }, `Could not ${what}`));
}

export function platformOf(services: Services, { platform }: Place): Platform {
  const found = services.platforms.get(platform);
  if (!found) throw new Error(`The platform ${platform} is not attached`);
  return found;
}

export function randomNumber(services: Services, below: bigint): bigint {
  return BigInt(`0x${Buffer.from(services.random(16)).toString('hex')}`) % below;
}

export function randomId(services: Services): string {
  return randomNumber(services, 36n ** 10n).toString(36);
}

/** Declares a kind of record. The result opens it on the app's store. */
export function recordKind<T>(schema: ZodType<T>): (services: Services) => Records<T> {
  return ({ store, log }) =>
    records(store, schema, (error) => log.error({ err: error }, 'Skipped an unreadable record'));
}

export function placeKey(kind: string, { platform, space, channel }: Place): string {
  return keyOf(kind, platform, space, channel);
}

/** The start of every key of one kind in a space. */
export function spacePrefix(kind: string, { platform, space }: Omit<Place, 'channel'>): string {
  return keyOf(kind, platform, space, '');
}
