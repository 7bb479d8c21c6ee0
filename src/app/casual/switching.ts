import type { Context } from '../core/context.ts';
import { playerRef } from '../core/player.ts';
import { labelOf } from '../core/stored-game.ts';
import { retireBoard } from '../play/delivery.ts';
import { type ButtonOffer, withUseCase } from '../play/offers.ts';
import { type Handled, refuse, type Reply, showGame } from '../play/reply.ts';
import { button } from '../reading/controls.ts';
import { CURRENT_GAME, findGame, leftBoard, previousGame, publicBoard } from './earlier-games.ts';
import { orderGame } from './start.ts';

/** Previous game, on the board of the game `from`. A second tap goes no further back. */
export function goBack(context: Context, from: string): Promise<Reply> {
  const player = context.player();
  const isCurrent = player.casual && labelOf(player.casual)?.id === from;
  const previous = isCurrent ? previousGame(player) : undefined;
  const id = previous && labelOf(previous)?.id;
  return id === undefined ? answerOldBoard(context, from) : goBackTo(context, id);
}

/** Answers New deal or Previous game on the board of a game that is not the current one. */
export async function answerOldBoard(context: Context, game: string): Promise<Reply> {
  const { replaced, alreadyDealt } = context.words.casual;
  return findGame(context.player(), game)
    ? showGame(context, CURRENT_GAME, alreadyDealt)
    : refuse(replaced);
}

/** Makes one of the player's games the current one, and shows it. */
export async function goBackTo(context: Context, game: string, note?: string): Promise<Reply> {
  const player = await context.records.get(playerRef(context));
  const wanted = findGame(player, game);
  if (!wanted) return refuse(context.words.casual.noLongerKept);
  const shown = await showGame(context, { ...CURRENT_GAME, game }, note);
  return 'board' in shown && wanted !== player.casual
    ? { ...shown, left: leftBoard(context, player.casual) }
    : shown;
}

/** Leads from another kind of game to the player's own. */
export function ownGameOffer(label: string): ButtonOffer {
  return withUseCase(button(label, 'my-game'), showOwnGame);
}

/** A player who has none is dealt one. */
export function showOwnGame(context: Context): Promise<Reply> {
  return context.player().casual
    ? showGame(context, CURRENT_GAME)
    : orderGame(context, { rules: 'yukon' });
}

export function newGameOffer(label: string): ButtonOffer {
  return withUseCase(
    button(label, 'run', 'new'),
    (context) => orderGame(context, { rules: 'yukon' }),
    {
      once: true,
    },
  );
}

/** Takes every game that is not won out of public view. The current one gets a private board. */
export async function hideBoards(context: Context): Handled {
  const { casual, earlier } = context.player();
  // A click on an earlier game's board switches games, and leaves the other game's board in place.
  for (const game of earlier) await retireBoard(context, publicBoard(context, game));
  return publicBoard(context, casual) && showGame(context, CURRENT_GAME);
}
