import { turnTo } from '../games/act.ts';
import type { Order } from '../referee/dealer.ts';
import { creditsOf } from '../table/movers.ts';
import { startTable } from '../table/start.ts';
import { creditsPage } from '../views/table.ts';
import { type Call, decline, type Handled, tell } from './call.ts';
import { sendBoard } from './delivery.ts';
import { readFinished } from './finished.ts';
import { wordsOnBoard } from './language.ts';
import { object } from './play.ts';

/** Sets up the channel's table, or brings back the one that is in play. */
export async function openTable(call: Call, order?: Order): Handled {
  const status = await startTable(call, call.spaceLocale, order);
  if (status === 'no-deal') return decline(call.words.table.noDeal);
  const found = await turnTo(call, { kind: 'table' });
  if ('code' in found) return object(call, found);
  const { alreadyHere } = wordsOnBoard(call.words, found).table;
  return sendBoard(call, found, status === 'in-play' ? { note: [alreadyHere] } : {});
}

export async function showCredits(call: Call, id: string, skipped: number): Handled {
  const finished = await readFinished(call, id);
  const { words } = call;
  if (!finished?.movers) return decline(words.casual.noLongerKept);
  const credits = creditsOf(finished.game, finished.movers);
  if (skipped >= credits.length) return decline(words.table.noMoreCredits);
  const { line, more } = creditsPage(words, id, credits, skipped);
  return tell(call, {
    lines: [[{ bold: words.table.moreCredits }], line],
    controls: more.map((control) => [control]),
  });
}
