import type { Line } from '../../contract/view.ts';
import type { Words } from '../../words/index.ts';
import { formatOf } from '../formats/format.ts';
import { placeOf, playersWith } from './ranking.ts';
import type { Ranking, Row } from './records.ts';

interface Listing {
  readonly places: number;
  /** An unfinished game is still being played. */
  readonly isOpen: boolean;
  /** The asker's row, which is shown wherever it ranks. */
  readonly own?: Row;
  /** Leaves out those who have only pressed Play. */
  readonly playersOnly?: boolean;
}

export function hasOnlyPressedPlay({ result }: Row): boolean {
  return result?.status === 'playing' && result.moves === 0 && !result.puzzles?.length;
}

/** The top of a ranking, and then the asker's own row if it is lower. */
export function rowsShown({ top }: Ranking, { places, own, playersOnly }: Listing): Row[] {
  const best = top.filter((row) => !(playersOnly && hasOnlyPressedPlay(row))).slice(0, places);
  return own && !best.some(({ user }) => user === own.user) ? [...best, own] : best;
}

export function rankingLines(words: Words, ranking: Ranking, listing: Listing): Line[] {
  const { league } = words;
  const rows = rowsShown(ranking, listing);
  const lines = rows.map((row): Line => {
    const { user, score } = row;
    const name: Line = user === listing.own?.user ? league.you(user) : [{ user }];
    const facts = factsOf(words, row, listing.isOpen);
    return [{ bold: `#${placeOf(ranking, score)}` }, ' ', ...name, ` · ${facts.join(' · ')}`];
  });

  // Those who share the last place shown are as good as the ones who are named.
  const last = rows[listing.places - 1];
  const named = rows.filter(({ score }) => score === last?.score).length;
  const unnamed = last ? playersWith(ranking, last.score) - named : 0;
  if (last && unnamed > 0) {
    const after = rows.findLastIndex(({ score }) => score === last.score);
    lines.splice(after + 1, 0, [league.alsoPlaced(unnamed, placeOf(ranking, last.score))]);
  }
  return ranking.unread > 0 ? [...lines, [league.unread(ranking.unread)]] : lines;
}

function factsOf(words: Words, row: Row, isOpen: boolean): string[] {
  const { league } = words;
  const { result, assistedWins } = row;
  if (!result) {
    const assisted = assistedWins ? [league.assistedWins(assistedWins)] : [];
    return [league.points(row.score), league.winsIn(row.wins, row.played), ...assisted];
  }
  return hasOnlyPressedPlay(row)
    ? [league.noMoves]
    : formatOf(result).listed(words, result, isOpen);
}
