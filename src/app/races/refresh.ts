import type { Place } from '../contract/app.ts';
import type { Services } from '../core/services.ts';
import { refreshScoreboard } from '../play/scoreboard.ts';
import { type RaceState, endIfDue } from './ending.ts';
import { races, refreshSoon } from './record.ts';
import { sprintEndsAt } from './sprint.ts';
import { raceView, withPicture } from './view.ts';

/** The job that ends a race if that is due, and brings its message up to date. */
export function refreshRace(services: Services, place: Place, id: string): Promise<boolean> {
  const [ref, now] = [races.at({ ...place, race: id }), services.now()];
  return refreshScoreboard(services, place, ref, (records, stored, words) => {
    const state = endIfDue(records, place, stored, now);
    if (!state.race.ended) refreshSoon(records, place, state.race, nextDeadline(state, now));
    const view = raceView(words, state);
    return { view, illustrated: () => withPicture(services, place, words, state, view) };
  });
}

/** The next time at which an open race changes by itself. */
function nextDeadline({ race, standings }: RaceState, now: number): number {
  const sprints = standings.flatMap(({ state, run: { sprint } }) =>
    sprint && state === 'playing' ? [sprintEndsAt(race, sprint)] : [],
  );
  return Math.min(...[race.closesAt, ...sprints].filter((time) => time > now));
}
