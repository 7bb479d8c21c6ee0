import { type Call, tell } from '../core/call.ts';
import type { Context } from '../core/context.ts';
import { playerRef } from '../core/player.ts';
import type { GameRef } from '../reading/actions.ts';
import { MINUTE } from '../time.ts';
import { wordsFor } from '../words/index.ts';
import { selectGame } from './act.ts';
import { viewOf } from './delivery.ts';
import type { Outcome } from './outcome.ts';
import { issuePass, LIFETIME } from './passes.ts';
import { REQUEST_LIFETIME_MS } from './private-boards.ts';
import { type Handled, refuse, refuseFor } from './reply.ts';

/** Answers privately with a link to the live board. `clickedGame` is the game whose board asked. */
export async function openBoard(call: Call, ref: GameRef, clickedGame?: string): Handled {
  const { boardUrl, place, user, words, conversation } = call;
  if (boardUrl === undefined) return refuse(words.web.needsAddress);
  const found = await selectGame(call, ref);
  if ('code' in found) return refuseFor(call, found);
  if (clickedGame && clickedGame !== found.stamp.game) return refuse(words.casual.replaced);
  const languages = { language: wordsFor(call.locale).tag, spaceLanguage: call.spaceLocale };
  const secret = await issuePass(
    call,
    { ...place, user },
    { use: 'link', channel: place.channel, game: found.ref, ...languages },
  );
  // In the fragment, which a browser sends to no server and a link preview never sees.
  const link = { id: 'link', label: words.web.playInBrowser, url: `${boardUrl}#${secret}` };
  await tell(call, { lines: [words.web.linkReady(LIFETIME.link / MINUTE)], controls: [[link]] });
  if (clickedGame && found.audience === 'private' && !call.clicked)
    call.keptClicks.set(clickKey(call, found), { conversation, at: call.clock.system() });
  return undefined;
}

/**
 * Redraws a private chat board after play in the browser. That takes the click on Open board, so it
 * works only in the process that kept that click. Never rejects.
 */
export async function refreshPrivateBoard(
  context: Context,
  outcome: Outcome,
  { isLeaving }: { readonly isLeaving: boolean },
): Promise<void> {
  const key = clickKey(context, outcome);
  const kept = context.keptClicks.get(key);
  if (!kept || context.clock.system() - kept.at >= REQUEST_LIFETIME_MS) return;
  const { conversation, shown } = kept;
  const { revision } = outcome.stamp;
  const canWait = outcome.status === 'playing' && !isLeaving;
  if (shown === revision || (conversation.hasFewReplaces && canWait)) return;
  kept.shown = revision;
  try {
    await conversation.replace(viewOf(context, { ...outcome, events: [] }));
  } catch (err) {
    // The player may well have dismissed the message.
    context.log.debug({ err }, 'Could not update a private board');
    context.keptClicks.delete(key);
  }
}

function clickKey(context: Context, { ref, stamp }: Outcome): string {
  return JSON.stringify([playerRef(context).key, ref, stamp.game]);
}
