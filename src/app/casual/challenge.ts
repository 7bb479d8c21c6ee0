import { announce, type Call, type Handled, tell } from '../call.ts';
import { button } from '../controls.ts';
import { dealTo } from '../play/dealer.ts';
import { isComplete } from '../play/game.ts';
import { replayView } from '../play/replay.ts';
import { dealTitle } from '../play/scene.ts';
import { readPlayer } from '../players/player.ts';
import { NO_LONGER_KEPT, readFinished } from '../play/finished.ts';
import { describeOutcome } from './frame.ts';
import { startGame } from './new-game.ts';

/** From its owner, an invitation to the channel. From anyone else, taking it up. */
export async function challenge(call: Call, id: string): Handled {
  const finished = await readFinished(call, call.place, id);
  if (finished?.user !== call.user) return acceptChallenge(call, id);
  const { game } = finished;
  return announce(call, {
    lines: [
      [
        { bold: `${dealTitle(game)}: ` },
        { user: call.user },
        ` ${describeOutcome(game)}. Can you do better?`,
      ],
    ],
    controls: [[button('Take the challenge', 'accept', id)]],
  });
}

export async function acceptChallenge(call: Call, id: string): Handled {
  const game = (await readFinished(call, call.place, id))?.game;
  if (!game) return NO_LONGER_KEPT;
  const deal = await dealTo(call, { rules: game.history.rules, number: BigInt(game.deal) });
  return startGame(
    call,
    { ...deal, par: game.par, difficulty: game.difficulty },
    { challenge: id },
  );
}

/** Its players post a replay to the channel. Anyone else gets a private showing. */
export async function postReplay(call: Call, id: string): Handled {
  const finished = await readFinished(call, call.place, id);
  if (!finished || !isComplete(finished.game)) return NO_LONGER_KEPT;
  const { game, user } = finished;
  const { deck } = (await readPlayer(call)).settings;
  const title = dealTitle(game);
  const view = replayView(game.history, { title, deck, banner: 'Solved!' }, [
    { bold: `Replay of ${title}: ` },
    user ? { user } : 'The table',
    ` ${describeOutcome(game)}.`,
  ]);
  return user === undefined || user === call.user ? announce(call, view) : tell(call, view);
}
