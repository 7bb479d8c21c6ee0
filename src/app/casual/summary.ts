import { present } from '../../engine/history.ts';
import type { RulesName } from '../../engine/rules.ts';
import { type Game, openGame } from '../records/game.ts';
import type { Ending, Player } from '../records/player.ts';
import { isOver } from '../referee/game.ts';
import { endingOf } from './challenge.ts';
import { gamesOf } from './earlier-games.ts';

/** A casual game in a few facts, for a list. */
export interface GameSummary {
  readonly id: string;
  readonly rules: RulesName;
  readonly deal: string;
  readonly moveCount: number;
  readonly isFresh: boolean;
  /** Only once it is over. */
  readonly ending?: Ending;
}

export function summaryOf(game: Game): GameSummary {
  return {
    id: game.id,
    rules: game.history.rules,
    deal: game.deal,
    moveCount: present(game.history).moveCount,
    isFresh: game.spent === 0,
    ending: isOver(game) ? endingOf(game) : undefined,
  };
}

/** Latest first. Damaged games are left out. */
export function summariesOf(player: Player): GameSummary[] {
  return gamesOf(player).flatMap((casual) => {
    const game = openGame(casual);
    return game ? [summaryOf(game)] : [];
  });
}
