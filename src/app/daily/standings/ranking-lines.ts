import type { Line } from '../../contract/view.ts';
import type { Words } from '../../words/index.ts';
import { placeOf, playersWith } from './ranking.ts';
import type { Ranking, Row } from './records.ts';

export const ASSISTED_SIGN = '💡';

interface Listing {
  readonly places: number;
  /** An unfinished game is still being played. */
  readonly isOpen: boolean;
  /** The asker's row, which is shown wherever it ranks. */
  readonly own?: Row;
}

/** The top of a ranking, and then the asker's own row if it is lower. */
export function rowsShown({ top }: Ranking, { places, own }: Listing): Row[] {
  const best = top.slice(0, places);
  return own && !best.some(({ user }) => user === own.user) ? [...best, own] : best;
}

export function rankingLines({ league }: Words, ranking: Ranking, listing: Listing): Line[] {
  const rows = rowsShown(ranking, listing);
  const lines = rows.map((row): Line => {
    const { user, score, result } = row;
    const name: Line = user === listing.own?.user ? league.you(user) : [{ user }];
    let facts = [league.points(score), league.winsIn(row.wins, row.played)];
    if (result?.status === 'won')
      facts = [league.moves(result.moves) + (result.assisted ? ` ${ASSISTED_SIGN}` : '')];
    else if (result) {
      const isPlaying = listing.isOpen && result.status === 'playing';
      facts = [league[isPlaying ? 'stillPlaying' : 'cardsHome'](result.home)];
    }
    return [{ bold: `#${placeOf(ranking, score)}` }, ' ', ...name, ` · ${facts.join(' · ')}`];
  });

  // Those who share the last place shown are as good as the ones who are named.
  const last = ranking.top[listing.places - 1];
  const named = rows.filter(({ score }) => score === last?.score).length;
  const unnamed = last ? playersWith(ranking, last.score) - named : 0;
  if (last && unnamed > 0) {
    const after = rows.findLastIndex(({ score }) => score === last.score);
    lines.splice(after + 1, 0, [league.alsoPlaced(unnamed, placeOf(ranking, last.score))]);
  }
  return ranking.unread > 0 ? [...lines, [league.unread(ranking.unread)]] : lines;
}
