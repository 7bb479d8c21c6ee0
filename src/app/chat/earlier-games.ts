import { findGame, type LeftGame } from '../casual/earlier-games.ts';
import { summariesOf } from '../casual/summary.ts';
import type { Outcome } from '../games/keepers.ts';
import { followDefaults } from '../players/space-defaults.ts';
import { gameListView } from '../views/game-list.ts';
import { type Call, decline, type Handled, tell } from './call.ts';
import { collapse, sendBoard } from './delivery.ts';
import { readAndSpeak } from './language.ts';
import { object, showGame } from './play.ts';

export async function listGames(call: Call): Handled {
  const games = summariesOf(await followDefaults(call));
  if (games.length === 0) return object(call, { code: 'no-casual-game' });
  return tell(call, gameListView(call.words, call.user, games));
}

/** The Previous game button, on the board of the game `from`. */
export function goBack(call: Call, from: string): Handled {
  return showGame(call, { kind: 'previous', from }, (outcome) => {
    const cameBack = outcome.events.some(({ code }) => code === 'came-back');
    return showSwitch(call, outcome, cameBack ? undefined : call.words.casual.alreadyDealt);
  });
}

/** Makes one of the caller's games the current one, and shows it. */
export async function goBackTo(call: Call, game: string, note?: string): Handled {
  if (!findGame(await readAndSpeak(call), game)) return decline(call.words.casual.noLongerKept);
  return showGame(call, { kind: 'casual', game }, (outcome) => showSwitch(call, outcome, note));
}

/** Sends the board of a game that has become the current one, and collapses that of the last. */
export async function showSwitch(call: Call, outcome: Outcome, note?: string): Promise<undefined> {
  await sendBoard(call, outcome, { note: note === undefined ? undefined : [note] });
  if (outcome.kind === 'casual') await putAway(call, outcome.left);
}

export async function putAway(call: Call, left: LeftGame | undefined): Promise<void> {
  if (left)
    await collapse(call, left.message, call.words.casual.leftAside(call.user), left.revision);
}
