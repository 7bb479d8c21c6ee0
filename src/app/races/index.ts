import { pressButton } from '../play/chat.ts';
import type { Feature } from '../play/feature.ts';
import { joinRace, showResults } from './join.ts';
import { raceKind } from './kind.ts';
import { duels, openRaces, races as raceRecords, refreshes, runRef, runs } from './record.ts';
import { refreshRace } from './refresh.ts';
import { showSolution } from './solutions.ts';
import { orderRace, rematch } from './start.ts';

/** Everyone who joins plays the same fresh cards in private, and one message ranks them. */
export const races = {
  kind: raceKind,
  commands: { race: orderRace },
  controls: {
    race: (call, race, ...values) => pressButton(call, runRef(race), values),
    'race-join': (call, race) => joinRace(call, race, true),
    'race-results': showResults,
    'race-rematch': rematch,
    'race-solutions': showSolution,
  },
  // A run is swept once its race has gone.
  records: [raceRecords, runs, openRaces, duels],
  jobs: [{ queue: refreshes, run: refreshRace }],
} satisfies Feature;
