import { look, turnTo } from '../games/act.ts';
import { refOf, type Target } from '../games/keepers.ts';
import { issuePass, LIFETIME } from '../players/passes.ts';
import { MINUTE } from '../time.ts';
import { objectionView } from '../views/objections.ts';
import { type Call, decline, type Handled, tell } from './call.ts';

/** Answers privately with a link to the live board. */
export async function openBoard(call: Call, target: Target): Handled {
  const { words, boardUrl, place, user } = call;
  if (boardUrl === undefined) return decline(words.web.needsAddress);
  const found = await turnTo(call, target);
  if ('code' in found) return decline(objectionView(words, found));
  const secret = await issuePass(
    call,
    { ...place, user },
    { use: 'link', channel: place.channel, game: refOf(found), language: words.tag },
  );
  // In the fragment, which a browser sends to no server and a link preview never sees.
  const link = { id: 'link', label: words.web.playInBrowser, url: `${boardUrl}#${secret}` };
  return tell(call, { lines: [words.web.linkReady(LIFETIME.link / MINUTE)], controls: [[link]] });
}

/** True if `/yukon open` should deal first, so that a newcomer's link has a game behind it. */
export async function needsFirstGame(call: Call): Promise<boolean> {
  if (call.boardUrl === undefined) return false;
  const found = await look(call, 'last-touched');
  return 'code' in found && found.code === 'no-casual-game';
}
