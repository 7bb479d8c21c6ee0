import { LRUCache } from 'lru-cache';
import { RecordStore } from '../store/record-store.ts';
import { readRecord, UnreadableRecordError } from '../store/record-type.ts';
import type { Store } from '../store/store.ts';
import { account } from './account/index.ts';
import { casual } from './casual/index.ts';
import { check } from './check/index.ts';
import type { App, Platform } from './contract/app.ts';
import { Clock } from './core/clock.ts';
import { openContext } from './core/context.ts';
import { namingDamageOnce } from './core/damage-log.ts';
import { type AppRecord, typeOfKey } from './core/lifecycle.ts';
import { moveChannel } from './core/move-channel.ts';
import {
  type Dependencies,
  type KeptClick,
  randomId,
  recordsOf,
  type Services,
} from './core/services.ts';
import { setPresence } from './core/space.ts';
import { CORE_RECORDS } from './core/sweep.ts';
import { Ticker } from './core/ticker.ts';
import { daily, dailyPuzzles } from './daily/index.ts';
import { Changes, mailboxes } from './live/changes.ts';
import { liveBoards } from './live/index.ts';
import { greet } from './onboarding/greeting.ts';
import { homePage } from './onboarding/home.ts';
import { onboarding } from './onboarding/index.ts';
import type { Feature } from './play/feature.ts';
import { play } from './play/index.ts';
import { passes } from './play/passes.ts';
import { puzzles } from './puzzles/index.ts';
import { races } from './races/index.ts';
import { type RequestResult, Router, type Routes } from './router.ts';
import { table } from './table/index.ts';
import { wordsFor } from './words/index.ts';

/** The only list of features. */
const FEATURES = [
  play,
  casual,
  table,
  puzzles,
  daily,
  dailyPuzzles,
  races,
  onboarding,
  account,
  check,
];

type HandlersIn<Part extends 'commands' | 'controls', Each = (typeof FEATURES)[number]> =
  Each extends Record<Part, infer Handlers> ? keyof Handlers : never;

/** Joins the features' handlers. The compiler names any command or control that has none. */
function handlers<Part extends 'commands' | 'controls'>(
  part: Part,
): Pick<Routes[Part], HandlersIn<Part> & keyof Routes[Part]> {
  return Object.assign({}, ...FEATURES.map((feature: Feature) => feature[part])) as Routes[Part];
}

const ROUTES: Routes = { commands: handlers('commands'), controls: handlers('controls') };
const KINDS = FEATURES.flatMap(({ kind }: Feature) => kind ?? []);
const JOBS = FEATURES.flatMap(({ jobs = [] }: Feature) => jobs);

/** Every kind of record that the app stores. */
export const RECORD_TYPES: readonly AppRecord[] = [
  ...FEATURES.flatMap(({ records = [] }: Feature) => records),
  ...JOBS.map(({ queue }) => queue.type),
  mailboxes,
  ...CORE_RECORDS,
];

export interface AppOptions extends Dependencies {
  readonly onHandled?: (event: {
    platform: string;
    kind: string;
    outcome: RequestResult;
    ms: number;
  }) => void;
}

export function createApp({ onHandled, ...given }: AppOptions): App {
  const log = namingDamageOnce(given.log, given.now);
  const changes =
    given.boardUrl === undefined
      ? undefined
      : new Changes({ ...given, log, id: randomId(given), isWatchable });
  const store = changes?.store() ?? given.store;
  const platforms = new Map<string, Platform>();
  const upkeep = upkeepOf(store, given.now, recordsOf(store, log));
  const keptClicks = new LRUCache<string, KeptClick>({ max: 2000 });
  const services: Services = {
    ...given,
    ...upkeep,
    now: upkeep.clock.now,
    store,
    log,
    platforms,
    keptClicks,
    privateBoards: new LRUCache({ max: 5000 }),
    kinds: KINDS,
  };
  const router = new Router(services, ROUTES);
  const ticker = new Ticker(services);
  const asking = (isAdmin: boolean) => () => Promise.resolve(isAdmin);

  return {
    boards: changes && liveBoards(services, changes),
    async handle(request, conversation) {
      const started = performance.now();
      const outcome = await router.answer(request, conversation);
      const ms = performance.now() - started;
      onHandled?.({ platform: request.place.platform, kind: request.input.kind, outcome, ms });
    },
    suggest: (place, user, option, typed, locale) =>
      router.suggest({ place, user, locale, isAdmin: asking(false) }, option, typed),
    home: async (visitor, isAdmin) =>
      homePage(await openContext(services, { ...visitor, isAdmin: asking(isAdmin) })),
    greet: (place, spaceLocale) => greet(services, place, wordsFor(spaceLocale)),
    setPresence: (platform, space, present, at) =>
      setPresence(services, { platform, space }, present, at),
    moveChannel: (place, channel) => moveChannel(services, place, channel),
    attach: (platform) => void platforms.set(platform.name, platform),
    tick: () => ticker.tick(),
  };
}

/** As much of the app as it takes to look after a store. `doctor` names unreadable records by itself. */
export function upkeepOf(
  store: Store,
  now: () => number,
  records = new RecordStore(store, () => undefined),
): Pick<Services, 'records' | 'clock' | 'recordTypes' | 'jobs'> {
  return { records, clock: new Clock(now, records), recordTypes: RECORD_TYPES, jobs: JOBS };
}

/** False for a record of the app that this release cannot read. Other keys are not judged. */
export function isReadable(key: string, value: unknown): boolean {
  const type = typeOfKey(RECORD_TYPES, key);
  return !type || !(readRecord(key, value, type) instanceof UnreadableRecordError);
}

const WATCHED = [passes, ...KINDS.map(({ storedIn }) => storedIn)].map(({ name }) => `${name}:`);

/** Whether a live board may be waiting to hear that this record has changed. */
function isWatchable(key: string): boolean {
  return WATCHED.some((prefix) => key.startsWith(prefix));
}
