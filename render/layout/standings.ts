import type { StandingsCard } from '../../src/app/contract/picture.ts';
import { gapBand } from '../art/band.ts';
import { bannerBand, ELLIPSIS_BAND, footerBand, standingBand } from '../art/standings.ts';
import { TRIM } from '../art/table.ts';
import { extended, NOTHING, type Picture } from '../picture.ts';

export function layOutStandings(card: StandingsCard): Picture {
  const { rows, footer = '' } = card;
  const look = { isFinal: card.final ?? false, isTall: rows.some(({ detail }) => detail) };
  const tiles = rows.flatMap((row, index) => {
    const followsGap = row.place > index + 1 && row.place !== rows[index - 1]?.place;
    return [...(followsGap ? [ELLIPSIS_BAND] : []), standingBand(row, look)];
  });
  const assistedLabel = rows.some(({ assisted }) => assisted) ? card.assistedLabel : undefined;
  return extended(NOTHING, [
    bannerBand(card),
    TRIM,
    gapBand(14, 'felt'),
    ...tiles,
    ...(assistedLabel || footer ? [footerBand(assistedLabel, footer)] : []),
    gapBand(14, 'felt'),
  ]);
}
