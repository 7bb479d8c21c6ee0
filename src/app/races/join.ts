import type { Transaction } from '../../store/transaction.ts';
import { type Call, tell } from '../core/call.ts';
import { randomId } from '../core/services.ts';
import { markOf } from '../daily/index.ts';
import { type Handled, type Refusal, refuse, showGame } from '../play/reply.ts';
import { newDealRun } from './whole-deal.ts';
import { endIfDue } from './ending.ts';
import { LIMITS, type Race, races, refreshSoon, runRef, runs } from './record.ts';
import { newSprintRun } from './sprint.ts';
import { isOpen } from './standings.ts';
import { raceView, withPicture } from './view.ts';

/** Gives the player their board: a new one, or the one that they have. A latecomer gets the results. */
export async function joinRace(call: Call, id: string, isOnMessage = false): Handled {
  const { place, user } = call;
  const [ref, own] = [races.at({ ...place, race: id }), runs.at({ ...place, race: id, user })];
  const [game, now] = [randomId(call), call.now()];
  const joined = await call.records.transact([ref, own], (records) => {
    const race = findRace(call, records, id);
    if ('refused' in race) return race;
    if (records.get(own)) return 'joined';
    if (!isOpen(race, now)) return 'late';
    const refusal = whyNot(call, race);
    if (refusal) return refusal;

    const { cards } = race;
    const start = { id: game, now, automatic: call.settings.automatic === 'on' };
    records.save(
      own,
      cards.form === 'deal' ? newDealRun(cards, start) : newSprintRun(cards.puzzles, start),
    );
    // The starter's process may have died between posting the message and saving its id.
    const message = race.message ?? (isOnMessage ? call.clicked : undefined);
    records.save(ref, { ...race, message, runners: [...new Set([...race.runners, user])] });
    refreshSoon(records, place, race, now);
    return 'joined';
  });
  if (joined === 'late') return showResults(call, id);
  return joined === 'joined' ? showGame(call, runRef(id)) : joined;
}

/** In private, so it works where the bot may not edit the race's message. */
export async function showResults(call: Call, id: string): Handled {
  const { place, user, words } = call;
  const state = await call.records.transact([races.at({ ...place, race: id })], (records) => {
    const race = findRace(call, records, id);
    return 'refused' in race ? race : endIfDue(records, place, race, call.now());
  });
  if ('refused' in state) return state;
  const view = raceView(words, state, user);
  if (call.settings.display === 'text') return tell(call, view);
  return tell(call, await withPicture(call, place, words, state, view, user));
}

/** A race is for its channel, and for its runners wherever their boards have gone. */
export function findRace(call: Call, records: Transaction, id: string): Race | Refusal {
  const race = records.get(races.at({ ...call.place, race: id }));
  const belongs = race?.channel === call.place.channel || race?.runners.includes(call.user);
  return race && belongs ? race : refuse(call.words.races.gone);
}

function whyNot({ user, words: { races: words } }: Call, race: Race): Refusal | undefined {
  if (race.forgotten.includes(markOf(race.id, user))) return refuse(words.hadYourRun);
  if (race.opponent !== undefined && user !== race.opponent && user !== race.starter)
    return refuse(words.notYourDuel);
  return race.runners.length < LIMITS.runners ? undefined : refuse(words.full(LIMITS.runners));
}
