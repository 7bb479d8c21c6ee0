import { type BoardMessage, labelOf, openGame } from '../records/game.ts';
import type { Casual, Player } from '../records/player.ts';
import { isOver } from '../referee/game.ts';

/** The current one included. */
export const GAMES_KEPT = 10;

/** An unfinished game that is no longer the current one. */
export interface LeftGame {
  readonly message?: BoardMessage;
  readonly revision: number;
  readonly hasMoves: boolean;
}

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

/** `previousGame`, as long as `from` is the current game, so that a second tap goes no further. */
export function gameBefore(player: Player, from: string): Casual | undefined {
  return player.casual && labelOf(player.casual)?.id === from ? previousGame(player) : undefined;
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

/** A game as it would be left behind. Undefined if it is over, and so shows a result. */
export function leftGame(casual: Casual | undefined): LeftGame | undefined {
  const game = casual && openGame(casual);
  if (!game || isOver(game)) return undefined;
  return { message: casual.message, revision: game.revision, hasMoves: casual.counted };
}

function setAside(casual: Casual): Casual {
  const game = openGame(casual);
  return { ...casual, leftFinished: !game || isOver(game) };
}
