import { endingOf } from '../casual/challenge.ts';
import { playerIn } from '../players/player.ts';
import { settingsOf } from '../players/space-defaults.ts';
import { button } from '../reading/controls.ts';
import type { Game } from '../records/game.ts';
import { finishedKey } from '../records/keys.ts';
import type { Ending } from '../records/player.ts';
import { dealTo } from '../referee/dealer.ts';
import { type FinishedGame, finishedIn, keepFinished } from '../referee/finished.ts';
import { dealTitle } from '../views/scene.ts';
import { announce } from './announce.ts';
import { type Call, decline, type Handled, tell } from './call.ts';
import { readFinished } from './finished.ts';
import { transactAndSpeak } from './language.ts';
import { startGame } from './new-game.ts';

interface Offer {
  readonly finished?: FinishedGame;
  /** The caller's boards are private. */
  readonly isPrivate: boolean;
}

/** From its owner, an invitation to the channel. From anyone else, taking it up. */
export async function challenge(call: Call, id: string): Handled {
  const { finished, isPrivate } = await offer(call, id);
  if (finished?.user !== call.user) return takeUp(call, finished);
  const { channel } = call.place;
  if (!isPrivate) return invite(call, channel, finished.game);
  const { casual, buttons } = call.words;
  const post = button(buttons.postToChannel, 'post-challenge', channel, id);
  return tell(call, {
    lines: [[casual.challenge.askToPost]],
    controls: [[post, button(buttons.cancel, 'cancel')]],
  });
}

export async function postChallenge(call: Call, channel: string, id: string): Handled {
  const { finished } = await offer(call, id);
  if (finished?.user !== call.user) return decline(call.words.casual.noLongerKept);
  return invite(call, channel, finished.game);
}

export async function takeChallenge(
  call: Call,
  id: string,
  announced?: Ending,
  dropping?: string,
): Handled {
  return takeUp(call, await readFinished(call, id), announced, dropping);
}

/** Finds a game's copy. If it is the caller's, it is kept longer, so that others can take it up. */
function offer(call: Call, id: string): Promise<Offer> {
  const offeredAt = call.now();
  return transactAndSpeak(call, [finishedKey(call.place, id)], (records) => {
    const finished = finishedIn(call, records, id);
    if (finished?.user === call.user) keepFinished(call, records, { ...finished, offeredAt });
    return { finished, isPrivate: settingsOf(playerIn(call, records)).boards === 'private' };
  });
}

function invite(call: Call, channel: string, game: Game): Handled {
  const { words, user } = call;
  const { id } = game;
  const ending = endingOf(game);
  const title = dealTitle(words, game.history.rules, game.deal);
  // The button carries the result, so the target stays as announced whatever the owner plays next.
  const take = button(words.buttons.takeChallenge, 'take', id, ending.how, String(ending.score));
  const view = {
    lines: [words.casual.challenge.invitation(title, user, ending)],
    controls: [[take]],
  };
  return announce(call, view, { what: take.id, channel });
}

async function takeUp(
  call: Call,
  finished: FinishedGame | undefined,
  announced?: Ending,
  dropping?: string,
): Handled {
  if (!finished) return decline(call.words.casual.noLongerKept);
  if (finished.user === call.user) return decline(call.words.casual.challenge.yourOwn);
  const { game } = finished;
  const { id } = game;
  const target = announced ?? endingOf(game);
  const deal = await dealTo(call, { rules: game.history.rules, number: BigInt(game.deal) });
  // Both players get one par, unless the rival's is from before there was a coach.
  const { par, rating } = game.rating ? game : { par: undefined, rating: deal.rating };
  return startGame(
    call,
    { ...deal, par, rating, difficulty: game.difficulty && rating },
    {
      challenge: id,
      target,
      dropping,
      goAhead: (label, old) =>
        button(label, 'take-over', id, target.how, String(target.score), old),
    },
  );
}
