import { startCasualGame } from '../casual/start.ts';
import { glanceAt, look } from '../games/act.ts';
import { refOf, type Target } from '../games/keepers.ts';
import { issuePass, LIFETIME } from '../players/passes.ts';
import { dealTo } from '../referee/dealer.ts';
import { MINUTE } from '../time.ts';
import { objectionView } from '../views/objections.ts';
import { wordsFor } from '../words/index.ts';
import { type Call, decline, type Handled, tell } from './call.ts';
import { matchLanguage, speakToCaller } from './language.ts';
import { keepClick } from './private-boards.ts';

/** Answers privately with a link to the live board. `clickedGame` is the game whose board asked. */
export async function openBoard(call: Call, target: Target, clickedGame?: string): Handled {
  const { boardUrl, place, user } = call;
  if (boardUrl === undefined)
    return speakToCaller(call).then(() => decline(call.words.web.needsAddress));
  const found = await glanceAt(call, target);
  await matchLanguage(call, found);
  const { words } = call;
  if ('code' in found) return decline(objectionView(words, found));
  const language = wordsFor(call.locale).tag;
  const secret = await issuePass(
    call,
    { ...place, user },
    { use: 'link', channel: place.channel, game: refOf(found), language },
  );
  // In the fragment, which a browser sends to no server and a link preview never sees.
  const link = { id: 'link', label: words.web.playInBrowser, url: `${boardUrl}#${secret}` };
  await tell(call, { lines: [words.web.linkReady(LIFETIME.link / MINUTE)], controls: [[link]] });
  if (clickedGame === found.stamp.game) keepClick(call, found);
  return undefined;
}

/** `/yukon open`. A newcomer is dealt a game first, so that the link has one behind it. */
export async function openOrDeal(call: Call): Handled {
  const found = call.boardUrl === undefined ? undefined : await look(call, 'last-touched');
  const isNewcomer = found && 'code' in found && found.code === 'no-casual-game';
  if (isNewcomer) await startCasualGame(call, await dealTo(call, { rules: 'yukon' }), {});
  return openBoard(call, 'last-touched');
}
