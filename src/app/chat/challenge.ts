import { endingOf } from '../casual/challenge.ts';
import { readPlayer } from '../players/player.ts';
import { settingsOf } from '../players/space-defaults.ts';
import { button } from '../reading/controls.ts';
import type { Ending } from '../records/player.ts';
import { dealTo } from '../referee/dealer.ts';
import { readFinished } from '../referee/finished.ts';
import { dealTitle } from '../views/scene.ts';
import { announce } from './announce.ts';
import { type Call, decline, type Handled, tell } from './call.ts';
import { startGame } from './new-game.ts';

/** From its owner, an invitation to the channel. From anyone else, taking it up. */
export async function challenge(call: Call, id: string): Handled {
  const finished = await readFinished(call, call.place, id);
  if (finished?.user !== call.user) return takeChallenge(call, id);
  const { channel } = call.place;
  if (settingsOf(await readPlayer(call)).boards === 'public')
    return postChallenge(call, channel, id);
  const { casual, buttons } = call.words;
  const post = button(buttons.postToChannel, 'post-challenge', channel, id);
  return tell(call, {
    lines: [[casual.challenge.askToPost]],
    controls: [[post, button(buttons.cancel, 'cancel')]],
  });
}

export async function postChallenge(call: Call, channel: string, id: string): Handled {
  const { words, user } = call;
  const finished = await readFinished(call, call.place, id);
  if (finished?.user !== user) return decline(words.casual.noLongerKept);
  const { game } = finished;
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

export async function takeChallenge(
  call: Call,
  id: string,
  announced?: Ending,
  dropping?: string,
): Handled {
  const finished = await readFinished(call, call.place, id);
  if (!finished) return decline(call.words.casual.noLongerKept);
  if (finished.user === call.user) return decline(call.words.casual.challenge.yourOwn);
  const { game } = finished;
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
