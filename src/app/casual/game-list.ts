import { present } from '../../engine/history.ts';
import type { RulesName } from '../../engine/rules.ts';
import type { Line, View } from '../contract/view.ts';
import { type Call, tell } from '../core/call.ts';
import type { Ending, Player } from '../core/player.ts';
import { type Game, openGame } from '../core/stored-game.ts';
import { endingOf, isOver } from '../play/game.ts';
import { type Handled, refuseFor } from '../play/reply.ts';
import { rowsOf } from '../play/views/buttons.ts';
import { dotted } from '../play/views/facts.ts';
import { dealTitle } from '../play/views/scene.ts';
import { button } from '../reading/controls.ts';
import type { Words } from '../words/index.ts';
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

export async function listGames(call: Call): Handled {
  const games = summariesOf(call.player());
  if (games.length === 0) return refuseFor(call, { code: 'no-casual-game' });
  return tell(call, gameListView(call.words, call.user, games));
}

/** A line and a button for each game, latest first. */
export function gameListView(words: Words, user: string, games: readonly GameSummary[]): View {
  const dealOf = ({ rules, deal }: GameSummary): string => dealTitle(words, rules, deal);
  // Games of one deal are numbered, so that each button can be matched with its line.
  const titleOf = (game: GameSummary): string => {
    const alike = games.filter((other) => dealOf(other) === dealOf(game));
    return alike.length > 1 ? `${dealOf(game)} (${alike.indexOf(game) + 1})` : dealOf(game);
  };
  const lines = games.map((game): Line => dotted(titleOf(game), [progressOf(words, game)]));
  return {
    lines: [[{ bold: words.casual.list.heading }], ...lines],
    controls: rowsOf(games.map((game) => button(titleOf(game), 'game', user, game.id))),
  };
}

function progressOf({ casual: { list } }: Words, game: GameSummary): string {
  if (game.ending) return list.ended(game.ending);
  return game.isFresh ? list.untouched : list.playing(game.moveCount);
}
