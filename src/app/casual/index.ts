import type { Call } from '../core/call.ts';
import { pressButton } from '../play/chat.ts';
import { orderOf } from '../play/dealer.ts';
import type { Feature } from '../play/feature.ts';
import { lastTouched } from '../play/focus.ts';
import { openBoard } from '../play/open-board.ts';
import type { Handled } from '../play/reply.ts';
import { challenge, offerSameDeal, postChallenge, takeChallenge } from './challenge.ts';
import { CURRENT_GAME } from './earlier-games.ts';
import { listGames } from './game-list.ts';
import { invitations, refreshes, refreshInvitation, showTakers } from './invitation.ts';
import { casualKind } from './kind.ts';
import { dealNext, orderGame, orderOver } from './start.ts';
import { goBack, goBackTo, showOwnGame } from './switching.ts';

export { gameListView, type GameSummary, summariesOf } from './game-list.ts';
export { hideBoards, newGameOffer, ownGameOffer } from './switching.ts';

/** A player's own games, and challenges to beat one. */
export const casual = {
  kind: casualKind,
  commands: {
    new: (call, options) => orderGame(call, orderOf(options)),
    games: listGames,
    open: openOrDeal,
  },
  controls: {
    casual: (call, owner, ...values) =>
      asOwner(call, owner, values[0], () =>
        pressButton(call, { ...CURRENT_GAME, game: values[0] }, values),
      ),
    next: (call, owner, game) => asOwner(call, owner, game, () => dealNext(call, game)),
    previous: (call, owner, game) => asOwner(call, owner, game, () => goBack(call, game)),
    game: (call, owner, game) => asOwner(call, owner, game, () => goBackTo(call, game)),
    'my-game': showOwnGame,
    deal: (call, number, rules) => orderGame(call, { rules, number: BigInt(number) }),
    'deal-over': orderOver,
    challenge,
    'post-challenge': postChallenge,
    accept: (call, id) => takeChallenge(call, id, { message: call.clicked }),
    take: (call, id, how, score) =>
      takeChallenge(call, id, { announced: { how, score: Number(score) }, message: call.clicked }),
    'take-over': (call, id, how, score, dropping) =>
      takeChallenge(call, id, { announced: { how, score: Number(score) }, dropping }),
    takers: showTakers,
  },
  records: [invitations],
  jobs: [{ queue: refreshes, run: refreshInvitation }],
} satisfies Feature;

function asOwner(call: Call, owner: string, game: string, handle: () => Handled): Handled {
  return owner === call.user ? handle() : offerSameDeal(call, owner, game);
}

/** `/yukon open`. A newcomer is dealt a game first, so that the link has one behind it. */
async function openOrDeal(call: Call): Handled {
  const { ref } = await lastTouched(call);
  const isNewcomer = ref.kind === CURRENT_GAME.kind && !call.player().casual;
  if (isNewcomer && call.boardUrl !== undefined) await orderGame(call, { rules: 'yukon' });
  return openBoard(call, ref);
}
