import type { Transaction } from '../../store/transaction.ts';
import type { Options } from '../contract/commands.ts';
import type { Call } from '../core/call.ts';
import { isSomeone } from '../core/context.ts';
import { quietly, randomId } from '../core/services.ts';
import { findSecretDeal } from '../daily/index.ts';
import { type Handled, type Refusal, refuse } from '../play/reply.ts';
import { digestOf, scoreboardWords } from '../play/scoreboard.ts';
import { HOUR, MINUTE } from '../time.ts';
import { readDuration } from './duration.ts';
import { countDuel } from './ending.ts';
import { joinRace } from './join.ts';
import {
  type Cards,
  type Form,
  LIMITS,
  openRaces,
  type Race,
  races,
  refreshSoon,
} from './record.ts';
import { findSprint } from './sprint.ts';
import { isOpen } from './standings.ts';
import { raceView } from './view.ts';

const USUALLY_OPEN_MS: Record<Form, number> = { sprint: 10 * MINUTE, deal: HOUR };

interface Order {
  readonly form: Form;
  readonly openMs: number;
  readonly opponent?: string;
  /** The race whose Rematch button was pressed. */
  readonly after?: Race;
}

/** `/yukon race`. */
export async function orderRace(call: Call, options: Options): Handled {
  const { races: words } = call.words;
  const form = options.form === 'deal' ? 'deal' : 'sprint';
  const openMs =
    options.duration === undefined ? USUALLY_OPEN_MS[form] : readDuration(options.duration);
  if (openMs === undefined || openMs < LIMITS.shortestOpenMs || openMs > LIMITS.longestOpenMs)
    return refuse(words.badDuration);
  const { opponent } = options;
  if (opponent === call.user) return refuse(words.ownOpponent);
  if (opponent !== undefined && !(await isSomeone(call, opponent)))
    return refuse(call.words.reading.problem({ code: 'bad-user', typed: opponent }));
  return startRace(call, { form, openMs, opponent });
}

/** Another race like one that has ended. Whoever presses the button next joins that one. */
export async function rematch(call: Call, id: string): Handled {
  const { races: words } = call.words;
  const after = await call.records.get(races.at({ ...call.place, race: id }));
  if (!after?.ended) return refuse(words.gone);
  if (after.channel !== call.place.channel) return refuse(words.inItsChannel(after.channel));
  const pair = after.opponent === undefined ? undefined : [after.starter, after.opponent];
  if (pair && !pair.includes(call.user)) return refuse(words.notYourDuel);
  const opponent = pair?.find((player) => player !== call.user) ?? undefined;
  return startRace(call, { form: after.cards.form, openMs: after.openMs, opponent, after });
}

async function startRace(call: Call, order: Order): Handled {
  const { place, records: store } = call;
  // The game's time stands still meanwhile, so no sprint would run out and no race would close.
  if (call.now() - call.clock.system() > MINUTE) return refuse(call.words.races.clockWrong);
  const list = openRaces.at(place);
  // Asked before the solver is, and again in the transaction.
  const early = await store.read([list], (records) => openRematchOrRefusal(call, records, order));
  if (early) return 'refused' in early ? early : joinRace(call, early.id);
  const cards = await findCards(call, order.form);
  if (!cards) return refuse(call.words.races.noCards);

  const { openMs, opponent, after } = order;
  const [id, now] = [randomId(call), call.now()];
  const ref = races.at({ ...place, race: id });
  const started = await store.transact([list, ref], (records) => {
    const obstacle = openRematchOrRefusal(call, records, order);
    if (obstacle) return obstacle;
    const players = { starter: call.user, opponent };
    const race: Race = {
      v: 1,
      id,
      channel: place.channel,
      cards,
      ...players,
      wins: countDuel(records, place, players, now),
      runners: [],
      forgotten: [],
      openMs,
      closesAt: now + openMs,
      language: call.spaceLocale ?? call.words.tag,
    };
    const view = raceView(scoreboardWords(records, place, race), {
      race,
      standings: [],
      isOpen: true,
    });
    records.save(ref, { ...race, shown: digestOf(view) });
    const ids = [...stillOpen(call, records).map((each) => each.id), id];
    records.overwrite(list, { v: 1, ids, at: now });
    refreshSoon(records, place, race, race.closesAt);
    const last = after && records.get(races.at({ ...place, race: after.id }));
    if (last) records.save(races.at({ ...place, race: last.id }), { ...last, rematch: id });
    return { view };
  });
  if (!('view' in started)) return 'refused' in started ? started : joinRace(call, started.id);

  const message = await call.conversation
    .reply(started.view, 'public')
    .catch(async (err: unknown) => {
      // Nobody can see this race, so it must not count towards the channel's limit.
      const removing = store.update(ref, (race) => (race?.runners.length ? race : undefined));
      await quietly(call, 'remove a race that was not posted', removing);
      throw err;
    });
  if (message) await store.amend(ref, (race) => ({ ...race, message }));
  return undefined;
}

/** Gives the rematch if one is open already, or a refusal if the channel has no room. */
function openRematchOrRefusal(
  call: Call,
  records: Transaction,
  { after }: Order,
): Race | Refusal | undefined {
  const open = stillOpen(call, records);
  const latest = after && records.get(races.at({ ...call.place, race: after.id }))?.rematch;
  const begun = open.find(({ id }) => id === latest);
  if (begun || open.length < LIMITS.openInChannel) return begun;
  const next = Math.min(...open.map(({ closesAt }) => closesAt));
  return refuse(call.words.races.tooMany(LIMITS.openInChannel, next));
}

function stillOpen({ place, now }: Call, records: Transaction): Race[] {
  const { ids = [] } = records.getOr(openRaces.at(place), undefined) ?? {};
  return ids
    .flatMap((race) => records.getOr(races.at({ ...place, race }), undefined) ?? [])
    .filter((race) => isOpen(race, now()));
}

async function findCards(call: Call, form: Form): Promise<Cards | undefined> {
  if (form === 'sprint') return findSprint(call);
  const found = await findSecretDeal(call, { rules: 'yukon' });
  return found && { form, deal: found.deal, clicks: found.clicks, rating: found.rating };
}
