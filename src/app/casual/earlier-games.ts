import type { Context } from '../core/context.ts';
import type { Casual, Player } from '../core/player.ts';
import { type Game, labelOf, openGame } from '../core/stored-game.ts';
import { isComplete, isOver } from '../play/game.ts';
import type { OldBoard } from '../play/reply.ts';
import type { GameRef } from '../reading/actions.ts';

export const CURRENT_GAME: GameRef = { kind: 'casual' };

/** The current one included. */
export const GAMES_KEPT = 10;

/** Latest first. */
export function gamesOf({ casual, earlier }: Player): Casual[] {
  return casual ? [casual, ...earlier] : [...earlier];
}

export function findGame(player: Player, id: string): Casual | undefined {
  return gamesOf(player).find((casual) => labelOf(casual)?.id === id);
}

/** Where Previous game leads: the latest unfinished game, and one with moves if there is any. */
export function previousGame({ earlier }: Player): Casual | undefined {
  const unfinished = earlier.filter(({ leftFinished }) => !leftFinished);
  return unfinished.find(({ counted }) => counted) ?? unfinished[0];
}

/** Whether losing it would cost its player something. */
export function isUnderWay(casual: Casual): boolean {
  const game = openGame(casual);
  return casual.counted && game !== undefined && !isOver(game);
}

/** The game that must go to make room for a new one. A deal that was never touched goes first. */
export function nextToGo(player: Player): Casual | undefined {
  const games = gamesOf(player);
  if (games.length < GAMES_KEPT) return undefined;
  return games.findLast(({ counted }) => !counted) ?? games.at(-1);
}

/** Makes `next`, which may be one of the earlier games, the current one. */
export function switchTo(player: Player, next: Casual, dropped?: Casual): Player {
  const earlier = gamesOf(player)
    .filter((casual) => casual !== next && casual !== dropped)
    .map((casual) => (casual === player.casual ? setAside(casual) : casual));
  return { ...player, casual: next, earlier };
}

function setAside(casual: Casual): Casual {
  const game = openGame(casual);
  return { ...casual, leftFinished: !game || isOver(game) };
}

/** The board of a game that is being left. Undefined if it is over, since it then shows a result. */
export function leftBoard(context: Context, casual: Casual | undefined): OldBoard | undefined {
  return oldBoard(context, casual, isOver);
}

/** A board that others can see, of a game that can go on, as one that was given up can. */
export function publicBoard(context: Context, casual: Casual | undefined): OldBoard | undefined {
  const isPublic = casual?.message && casual.message.audience !== 'private';
  return isPublic ? oldBoard(context, casual, isComplete) : undefined;
}

function oldBoard(
  { words, user }: Context,
  casual: Casual | undefined,
  stays: (game: Game) => boolean,
): OldBoard | undefined {
  const game = casual && openGame(casual);
  if (!game || stays(game)) return undefined;
  return { message: casual.message, revision: game.revision, line: words.casual.leftAside(user) };
}
