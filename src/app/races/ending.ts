import type { Transaction } from '../../store/transaction.ts';
import type { Place } from '../contract/app.ts';
import { openGame } from '../core/stored-game.ts';
import { isComplete } from '../play/game.ts';
import { duels, type Race, races, refreshSoon, runs } from './record.ts';
import { hasWinner, isOpen, placesOf, type Runner, standingsOf } from './standings.ts';
import { keepForReplay } from './whole-deal.ts';

export interface RaceState {
  readonly race: Race;
  readonly standings: readonly Runner[];
  /** A sprint can be closed and not yet ended, while its last runners use their time. */
  readonly isOpen: boolean;
}

/**
 * Gives a race as it stands, after ending it if that is due. The end is one write with every run
 * and the pair's score, so the result is counted once and no late move can change it.
 */
export function endIfDue(records: Transaction, place: Place, race: Race, now: number): RaceState {
  const standings = standingsOf(records, place, race, now);
  if (race.ended || !isDueToEnd(race, standings, now))
    return { race, standings, isOpen: isOpen(race, now) };

  for (const { user, run, place: rank } of standings) {
    records.save(runs.at({ ...place, race: race.id, user }), { ...run, final: { place: rank } });
    const game = run.result?.status === 'won' ? openGame(run) : undefined;
    if (game && isComplete(game)) keepForReplay(place, records, game, user);
  }
  const places = placesOf(race, standings);
  const winner = hasWinner(places) ? standings[0]?.user : undefined;
  const wins = countDuel(records, place, race, now, winner);
  const ended = { ...race, ended: { at: now, places }, forgotten: [], wins };
  records.save(races.at({ ...place, race: race.id }), ended);
  refreshSoon(records, place, ended, now);
  return { race: ended, standings, isOpen: false };
}

/** A duel's score, with the starter's wins first, after adding the win of `winner` if there is one. */
export function countDuel(
  records: Transaction,
  place: Place,
  { starter, opponent }: Pick<Race, 'starter' | 'opponent'>,
  now: number,
  winner?: string,
): Race['wins'] {
  if (typeof starter !== 'string' || typeof opponent !== 'string') return undefined;
  const [first, second] = starter < opponent ? [starter, opponent] : [opponent, starter];
  const ref = duels.at({ ...place, first, second });
  const pair = records.getOr(ref, 'unreadable');
  if (pair === 'unreadable' || (!pair && winner === undefined)) return undefined;
  const [one = 0, other = 0] = pair?.wins ?? [];
  const wins: [number, number] = [
    one + Number(winner === first),
    other + Number(winner === second),
  ];
  if (winner !== undefined)
    records.save(ref, { ...pair, v: 1, players: [first, second], wins, at: now });
  return starter === first ? wins : [wins[1], wins[0]];
}

/** A sprint that began before the close gets its full time. */
function isDueToEnd(race: Race, standings: readonly Runner[], now: number): boolean {
  if (now >= race.closesAt) return standings.every(({ state }) => state !== 'playing');
  const isDone = (player: string | null | undefined): boolean =>
    player === null || standings.some(({ user, state }) => user === player && state === 'done');
  return isDone(race.starter) && isDone(race.opponent);
}
