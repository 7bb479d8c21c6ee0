import type { Line } from '../contract/view.ts';
import type { Entrant } from '../daily/entrants.ts';
import { addResult, resultOn } from '../daily/results.ts';
import { NO_SCORE, type Result, type Score } from '../records/daily.ts';
import { againstPar, count, duration } from './old-words.ts';

const PLACES_SHOWN = 10;

/** One row of a ranking, in which order is place. */
export interface Row {
  readonly user: string;
  readonly describe: () => string;
}

/** Unassisted wins by moves then time, then assisted wins, then the rest by cards home. */
export function standingsOn(all: readonly Entrant[], date: string): (Row & { result: Result })[] {
  const tier = ({ status, assisted }: Result): number => (status === 'won' ? Number(assisted) : 2);
  return all
    .flatMap((entrant) => {
      const result = resultOn(entrant, date);
      return result ? [{ user: entrant.user, result, describe: () => describeResult(result) }] : [];
    })
    .sort(
      ({ result: a }, { result: b }) =>
        tier(a) - tier(b) || b.home - a.home || a.moves - b.moves || a.ms - b.ms,
    );
}

export function standingsSince(all: readonly Entrant[], date: string): Row[] {
  return rankScores(all, ({ results }) => {
    const recent = results.filter((result) => result.date >= date);
    return recent.reduce(addResult, { ...NO_SCORE, played: recent.length });
  });
}

export function standingsEver(all: readonly Entrant[]): Row[] {
  return rankScores(all, (entrant) => entrant.allTime);
}

/** The top ten, and the asker's own place if it is lower. */
export function rankingLines(rows: readonly Row[], asker?: string): Line[] {
  const own = rows.findIndex((row) => row.user === asker);
  return rows.flatMap((row, index): Line[] => {
    if (index >= PLACES_SHOWN && index !== own) return [];
    const you = index === own ? ' (you)' : '';
    return [[{ bold: `#${index + 1}` }, ' ', { user: row.user }, `${you} · ${row.describe()}`]];
  });
}

function describeResult({ status, moves, ms, home, assisted }: Result): string {
  if (status !== 'won')
    return `${count(home, 'card')} home${status === 'gave-up' ? ', gave up' : ', unfinished'}`;
  return `${count(moves, 'move')}, ${duration(ms)}${assisted ? ', assisted' : ''}`;
}

function rankScores(all: readonly Entrant[], scoreOf: (entrant: Entrant) => Score): Row[] {
  return all
    .map((entrant) => ({ user: entrant.user, score: scoreOf(entrant) }))
    .filter(({ score }) => score.played > 0)
    .sort(
      ({ score: a }, { score: b }) =>
        b.wins - a.wins ||
        a.overPar - b.overPar ||
        b.assistedWins - a.assistedWins ||
        b.played - a.played,
    )
    .map(({ user, score }) => ({ user, describe: () => describeScore(score) }));
}

function describeScore({ played, wins, assistedWins, overPar }: Score): string {
  return [
    ...(wins > 0 || assistedWins === 0 ? [count(wins, 'win')] : []),
    ...(wins > 0 ? [againstPar(overPar)] : []),
    ...(assistedWins > 0 ? [count(assistedWins, 'assisted win')] : []),
    `${played} played`,
  ].join(', ');
}
