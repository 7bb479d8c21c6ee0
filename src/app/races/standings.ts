import type { Transaction } from '../../store/transaction.ts';
import type { Space } from '../core/services.ts';
import { scoreOf } from '../daily/index.ts';
import { type Race, type Run, runs } from './record.ts';
import { isSprintOver, sprintScore } from './sprint.ts';

export interface Runner {
  readonly user: string;
  readonly run: Run;
  /** `ready`: they have joined, and have not moved. */
  readonly state: 'ready' | 'playing' | 'done';
  /** From 1. Equal scores share a place. Absent while they are only ready. */
  readonly place?: number;
}

/** Every runner, best first. A run that cannot be read is left out. */
export function standingsOf(records: Transaction, space: Space, race: Race, now: number): Runner[] {
  const scored = race.runners
    .flatMap((user) => {
      const run = records.getOr(runs.at({ ...space, race: race.id, user }), undefined);
      return run ? [{ user, run, ...progressOf(race, run, now) }] : [];
    })
    .sort((a, b) => b.score - a.score);
  return scored.map(({ score, ...runner }) => {
    const place = runner.run.final?.place ?? scored.findIndex((each) => each.score === score) + 1;
    return { ...runner, place: runner.state === 'ready' ? undefined : place };
  });
}

/** Every place that is taken. Those of a race that has ended include any forgotten runner's. */
export function placesOf({ ended }: Race, standings: readonly Runner[]): number[] {
  return ended?.places ?? standings.flatMap(({ place }) => place ?? []);
}

/** All that the standings tell of a run. A higher score is better. */
export function progressOf(
  race: Race,
  run: Run,
  now: number,
): { state: Runner['state']; score: number } {
  const state = stateOfRun(race, run, now);
  return { state, score: state === 'ready' ? Number.MIN_SAFE_INTEGER : scoreOfRun(run) };
}

/** It takes a rival to win, and a first place that is shared is a tie. */
export function hasWinner(places: readonly number[]): boolean {
  return places.length > 1 && places.filter((place) => place === 1).length === 1;
}

/** Whether a player may still join, and a move in a deal still counts. */
export function isOpen({ ended, closesAt }: Race, now: number): boolean {
  return !ended && now < closesAt;
}

function stateOfRun(race: Race, { sprint, result }: Run, now: number): Runner['state'] {
  if (sprint) {
    if (sprint.startedAt === undefined) return 'ready';
    return isSprintOver(race, sprint, now) ? 'done' : 'playing';
  }
  if (!result || (result.status === 'playing' && result.moves === 0)) return 'ready';
  return result.status === 'playing' && isOpen(race, now) ? 'playing' : 'done';
}

function scoreOfRun({ sprint, result }: Run): number {
  if (sprint) return sprintScore(sprint);
  return result ? scoreOf({ ...result, assisted: false }) : 0;
}
