import type { MessageRef } from '../contract/app.ts';
import type { Context } from '../core/context.ts';
import { type Ending, playerRef } from '../core/player.ts';
import { quietly } from '../core/services.ts';
import { type Game, openGame } from '../core/stored-game.ts';
import { dealTo } from '../play/dealer.ts';
import { type FinishedGame, finishedRef, keepFinished, openFinished } from '../play/finished.ts';
import { endingOf } from '../play/game.ts';
import { withUseCase } from '../play/offers.ts';
import { type Announcement, ask, type Refusal, refuse, type Reply } from '../play/reply.ts';
import { button } from '../reading/controls.ts';
import { findGame } from './earlier-games.ts';
import { invitationView, noteTaking, termsOf } from './invitation.ts';
import { startGame } from './start.ts';
import { newGameOffer } from './switching.ts';

interface Taking {
  /** The result that the invitation gave. */
  readonly announced?: Ending;
  /** The invitation, if that is what was clicked. */
  readonly message?: MessageRef;
  /** The unfinished game that the player has agreed to lose. */
  readonly dropping?: string;
}

/** From its owner, an invitation to the channel. From anyone else, taking it up. */
export async function challenge(context: Context, id: string): Promise<Reply> {
  const finished = await keepIfOwn(context, id);
  if (finished?.user !== context.user) return takeUp(context, finished);
  const { channel } = context.place;
  if (context.settings.boards === 'public') return invite(context, channel, finished.game);
  const { casual, buttons } = context.words;
  const postIt = button(buttons.postToChannel, 'post-challenge', channel, id);
  return ask(context, casual.challenge.askToPost, [
    withUseCase(postIt, (later) => postChallenge(later, channel, id), { once: true }),
  ]);
}

export async function postChallenge(context: Context, channel: string, id: string): Promise<Reply> {
  const finished = await keepIfOwn(context, id);
  if (finished?.user !== context.user) return refuse(context.words.casual.noLongerKept);
  return invite(context, channel, finished.game);
}

export async function takeChallenge(context: Context, id: string, taking: Taking): Promise<Reply> {
  const finished = openFinished(await context.records.get(finishedRef(context, id)));
  return takeUp(context, finished, taking);
}

/** Answers a click on someone else's board with an offer of the same cards. */
export async function offerSameDeal(context: Context, owner: string, id: string): Promise<Refusal> {
  const { casual, buttons } = context.words;
  const stored = findGame(await context.records.get(playerRef({ ...context, user: owner })), id);
  const game = stored && openGame(stored);
  if (!game) return refuse(casual.notYours, [newGameOffer(buttons.newGame)]);
  return refuse(casual.tryItYourself(owner, game.deal), [
    button(buttons.playThisDeal, 'deal', game.deal, game.history.rules),
  ]);
}

/** Finds a game's copy. If it is the player's, it is kept longer, so that others can take it up. */
function keepIfOwn(context: Context, id: string): Promise<FinishedGame | undefined> {
  const [ref, offeredAt] = [finishedRef(context, id), context.now()];
  return context.records.transact([ref], (records) => {
    const finished = openFinished(records.get(ref));
    if (finished?.user === context.user) keepFinished(context, records, { ...finished, offeredAt });
    return finished;
  });
}

function invite({ words, user }: Context, channel: string, game: Game): Announcement {
  const ending = endingOf(game);
  const post = invitationView(words, game.id, termsOf(user, game, ending));
  return { post, what: `take:${game.id}:${ending.how}:${ending.score}`, channel };
}

async function takeUp(
  context: Context,
  finished: FinishedGame | undefined,
  { announced, message, dropping }: Taking = {},
): Promise<Reply> {
  if (!finished) return refuse(context.words.casual.noLongerKept);
  if (finished.user === context.user) return refuse(context.words.casual.challenge.yourOwn);
  const { game } = finished;
  const { id } = game;
  const target = announced ?? endingOf(game);
  const deal = await dealTo(context, { rules: game.history.rules, number: BigInt(game.deal) });
  // Both players get one par, unless the rival's is from before there was a coach.
  const { par, rating } = game.rating ? game : { par: undefined, rating: deal.rating };
  const reply = await startGame(
    context,
    { ...deal, par, rating, difficulty: game.difficulty && rating },
    {
      challenge: id,
      target,
      takenIn: { channel: context.place.channel },
      dropping,
      goAhead: (label, old) =>
        button(label, 'take-over', id, target.how, String(target.score), old),
    },
  );
  if (finished.user === undefined) return reply;
  const terms = termsOf(finished.user, game, target);
  const noting = noteTaking(context, id, terms, { started: 'board' in reply, message });
  await quietly(context, 'list who took a challenge', noting);
  return reply;
}
