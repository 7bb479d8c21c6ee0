import { z } from 'zod';
import { RULES_NAMES } from '../../engine/rules.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { MessageRef, Place } from '../contract/app.ts';
import type { Line, View } from '../contract/view.ts';
import { type Call, tell } from '../core/call.ts';
import type { Context } from '../core/context.ts';
import { JobQueue } from '../core/jobs.ts';
import { defineRecord } from '../core/lifecycle.ts';
import { type Casual, type Ending, endingSchema } from '../core/player.ts';
import type { Services } from '../core/services.ts';
import type { Game } from '../core/stored-game.ts';
import { finishedRef } from '../play/finished.ts';
import { endingOf, isOver } from '../play/game.ts';
import { type Handled, refuse } from '../play/reply.ts';
import {
  bookRefresh,
  refreshScoreboard,
  ROWS_SHOWN,
  scoreboardSchema,
} from '../play/scoreboard.ts';
import { dealTitle } from '../play/views/scene.ts';
import { button } from '../reading/controls.ts';
import { KEEP } from '../time.ts';
import type { Words } from '../words/index.ts';
import { compare, leadOf } from './rival.ts';

// The message that offers a challenge to a channel, and lists who has taken it and how they did.

/** Anyone after these can still play, and is not listed. */
const MOST_TAKERS = 100;

const invitationSchema = scoreboardSchema.extend({
  v: z.literal(1),
  /** The challenger. */
  user: z.string(),
  rules: z.enum(RULES_NAMES),
  deal: z.string(),
  target: endingSchema,
  /** Each has their latest ending, as their own board does. */
  takers: z.array(z.object({ user: z.string(), ending: endingSchema.optional() })),
  takenAt: z.number(),
});
type Invitation = Readonly<z.infer<typeof invitationSchema>>;
type Taker = Invitation['takers'][number];

/** What an invitation says, with no list until somebody takes it. */
export type Terms = Pick<Invitation, 'user' | 'rules' | 'deal' | 'target'> & { takers?: Taker[] };

/** It is written when the challenge is first taken in that channel. */
export const invitations = defineRecord({
  name: 'invitation',
  key: ['platform', 'space', 'channel', 'game'],
  schema: invitationSchema,
  age: (invitation, now) => (now - invitation.takenAt > KEEP.finishedGame ? undefined : invitation),
  forget: {
    people: ({ user, takers }) => [user, ...takers.map((taker) => taker.user)],
    without: (invitation, user) => ({
      ...invitation,
      takers: invitation.takers.filter((taker) => taker.user !== user),
    }),
  },
  onForget(_, id, { records, now }) {
    bookRefresh(refreshes, records, id, id.game, now);
  },
  move: 'follow',
  repair: (invitation) => ({ ...invitation, leasedUntil: undefined }),
});

export const refreshes = new JobQueue('invitation-job', { hasSubjects: true });

export function termsOf(user: string, { history, deal }: Game, target: Ending): Terms {
  return { user, rules: history.rules, deal, target };
}

/** For an `asker` it is private, and has their own row wherever that ranks. */
export function invitationView(words: Words, id: string, terms: Terms, asker?: string): View {
  const { user, rules, deal, target, takers = [] } = terms;
  const shown = takers
    .toSorted(bestFirst)
    .filter((taker, index) => index < ROWS_SHOWN || taker.user === asker);
  const others = takers.length - shown.length;
  // The button carries the result, so the target stays as announced whatever the owner plays next.
  const take = button(words.buttons.takeChallenge, 'take', id, target.how, String(target.score));
  return {
    language: words.tag,
    lines: [
      words.casual.challenge.invitation(dealTitle(words, rules, deal), user, target),
      ...shown.map((taker) => takerLine(words, taker, target)),
      ...(others > 0 ? [[words.races.andOthers(others)]] : []),
    ],
    controls: asker ? undefined : [[take, button(words.races.buttons.results, 'takers', id)]],
  };
}

/**
 * Lists the player, if they have just `started` the game. `message` is the invitation that they
 * clicked, which is how its id is learnt. Of several in one channel, that one is kept up to date.
 */
export function noteTaking(
  context: Context,
  id: string,
  terms: Terms,
  { started, message }: { readonly started: boolean; readonly message?: MessageRef },
): Promise<void> {
  const { place, user } = context;
  const [ref, copy] = [invitations.at({ ...place, game: id }), finishedRef(context, id)];
  const takenAt = context.now();
  const language = context.spaceLocale ?? context.words.tag;
  return context.records.transact([ref, copy], (records) => {
    // The challenger may have been forgotten while the cards were being dealt.
    if (!records.get(copy)) return;
    const stored = records.get(ref) ?? { v: 1, channel: place.channel, language, takers: [] };
    const { takers } = stored;
    const isNew = started && takers.length < MOST_TAKERS && !takers.some((t) => t.user === user);
    const isOtherMessage = message && message.id !== records.get(ref)?.message?.id;
    if (!isNew && !isOtherMessage) return;
    records.save(ref, {
      ...terms,
      ...stored,
      ...(isOtherMessage && { message, target: terms.target, shown: undefined }),
      takers: isNew ? [...takers, { user }] : takers,
      takenAt,
    });
    bookRefresh(refreshes, records, place, id, takenAt);
  });
}

/** Part of the write that ends a taker's game. No move fails for an invitation that cannot be read. */
export function noteEnding(
  context: Context,
  records: Transaction,
  casual: Casual,
  game: Game,
): void {
  const { challenge: id, takenIn } = casual;
  if (id === undefined || !takenIn || !isOver(game)) return;
  const place = { ...context.place, channel: takenIn.channel };
  const ref = invitations.at({ ...place, game: id });
  const stored = records.getOr(ref, undefined);
  if (!stored) return;
  const takers = stored.takers.map((taker) =>
    taker.user === context.user ? { ...taker, ending: endingOf(game) } : taker,
  );
  records.save(ref, { ...stored, takers });
  bookRefresh(refreshes, records, place, id, context.now());
}

/** In private, so it works where the bot may not edit the invitation. */
export async function showTakers(call: Call, id: string): Handled {
  const { words } = call;
  const stored = await call.records.get(invitations.at({ ...call.place, game: id }));
  if (stored?.takers.length) return tell(call, invitationView(words, id, stored, call.user));
  const isOnOffer = await call.records.has(finishedRef(call, id));
  return refuse(isOnOffer ? words.casual.challenge.notTaken : words.casual.noLongerKept);
}

export function refreshInvitation(services: Services, place: Place, id: string): Promise<boolean> {
  const ref = invitations.at({ ...place, game: id });
  return refreshScoreboard(services, place, ref, (_, stored, words) => ({
    view: invitationView(words, id, stored),
  }));
}

function takerLine({ casual, races }: Words, { user, ending }: Taker, target: Ending): Line {
  if (!ending) return ['• ', { user }, ` · ${races.playing}`];
  const mark = compare(ending, target) === 'better' ? '🏆' : '•';
  return [`${mark} `, { user }, ` · ${casual.list.ended(ending)}`];
}

function bestFirst({ ending: a }: Taker, { ending: b }: Taker): number {
  return a && b ? leadOf(b, a) : Number(!a) - Number(!b);
}
