import { GAMES_KEPT } from '../casual/earlier-games.ts';
import type { GameSummary } from '../casual/summary.ts';
import type { Control, Line, View } from '../contract/view.ts';
import { button } from '../reading/controls.ts';
import type { Words } from '../words/index.ts';
import { dangerous, rowsOf } from './buttons.ts';
import { dealTitle } from './scene.ts';
import { dotted } from './surround.ts';

/** A line and a button for each game, latest first. */
export function gameListView(words: Words, user: string, games: readonly GameSummary[]): View {
  const titleOf = ({ rules, deal }: GameSummary): string => dealTitle(words, rules, deal);
  const lines = games.map((game): Line => dotted(titleOf(game), [stateOf(words, game)]));
  return {
    lines: [[{ bold: words.casual.list.heading }], ...lines],
    controls: rowsOf(games.map((game) => button(titleOf(game), 'game', user, game.id))),
  };
}

/** Asks before an unfinished game is pushed out. `goAhead` makes the button that says yes. */
export function wouldDropView(
  words: Words,
  user: string,
  game: GameSummary,
  goAhead: (label: string) => Control,
): View {
  const title = dealTitle(words, game.rules, game.deal);
  const { dealAnyway, cancel } = words.buttons;
  return {
    lines: [words.casual.wouldDrop(GAMES_KEPT, title, game.moveCount)],
    controls: [
      [
        dangerous(goAhead(dealAnyway)),
        button(title, 'game', user, game.id),
        button(cancel, 'cancel'),
      ],
    ],
  };
}

function stateOf({ casual: { list } }: Words, game: GameSummary): string {
  if (game.ending) return list.ended(game.ending);
  return game.isFresh ? list.untouched : list.playing(game.moveCount);
}
