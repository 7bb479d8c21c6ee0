import { RateLimit } from '../common/rate-limit.ts';
import { StoreError } from '../store/backend.ts';
import { UnreadableRecordError } from '../store/records.ts';
import { type Call, decline, type Handled, tell } from './chat/call.ts';
import type { App, Input, Platform } from './contract/app.ts';
import type { Line } from './contract/view.ts';
import { namingDamageOnce } from './damage-log.ts';
import { channelKey } from './records/keys.ts';
import { runTyped } from './routes/commands.ts';
import { runControl } from './routes/controls.ts';
import { suggest } from './routes/suggestions.ts';
import { quietly, type Services } from './services.ts';
import { moveChannel } from './upkeep/move-channel.ts';
import { setPresence } from './upkeep/presence.ts';
import { createTicker } from './upkeep/ticker.ts';
import { openLiveBoards } from './web/index.ts';
import { greet } from './welcome/greeting.ts';
import { homePage } from './welcome/home.ts';
import { wordsFor } from './words/index.ts';

/** How many requests one player may make at once. */
export const BURST = 400;

type Result = 'ok' | 'refused' | 'failed';

export interface AppOptions extends Omit<Services, 'platforms' | 'keptClicks'> {
  readonly onHandled?: (event: {
    platform: string;
    kind: string;
    outcome: Result;
    ms: number;
  }) => void;
}

export function createApp({ onHandled, ...rest }: AppOptions): App {
  const platforms = new Map<string, Platform>();
  const plain: Services = { ...rest, log: namingDamageOnce(rest.log, rest.now), platforms };
  const live = plain.boardUrl === undefined ? undefined : openLiveBoards(plain);
  const services = live?.services ?? plain;
  const limit = new RateLimit({ burst: BURST, perSecond: 10 }, services.now);
  const tick = createTicker(services);

  return {
    boards: live?.boards,

    async handle({ place, user, input, locale, spaceLocale }, conversation) {
      const started = performance.now();
      const call: Call = {
        place,
        user,
        isAdmin: () => conversation.isAdmin(),
        conversation,
        locale,
        spaceLocale,
        words: wordsFor(locale),
        clicked: input.kind === 'click' ? input.message : undefined,
        isInDm: input.kind === 'click' && input.isInDm,
        // Last, because Node 20 is slow to add keys after a spread, and this runs for every click.
        ...services,
      };
      const admitted = limit.take(`${place.platform} ${place.space} ${user}`) === 0;
      const outcome = await answer(call, admitted ? route(call, input) : tooFast(call));
      const ms = performance.now() - started;
      onHandled?.({ platform: place.platform, kind: input.kind, outcome, ms });
    },

    suggest(place, user, option, typed, locale) {
      const caller = { ...services, place, user, isAdmin: () => Promise.resolve(false) };
      return suggest(caller, locale, option, typed).catch((error: unknown) => {
        services.log.warn({ err: error }, 'Could not make suggestions');
        return [];
      });
    },

    setPresence: (platform, space, present, at) =>
      setPresence(services, platform, space, present, at),

    greet: (place, spaceLocale) => greet(services, place, wordsFor(spaceLocale)),

    home({ place, user, locale }, isAdmin) {
      const caller = { ...services, place, user, isAdmin: () => Promise.resolve(isAdmin) };
      return homePage(caller, locale);
    },

    moveChannel: (place, channel) => moveChannel(services, place, channel),

    attach: (platform) => void platforms.set(platform.name, platform),

    tick,
  };
}

function route(call: Call, input: Input): Handled {
  return input.kind === 'click' ? runControl(call, input.control) : runTyped(call, input);
}

function tooFast(call: Call): Handled {
  return Promise.resolve(decline(call.words.general.tooFast));
}

async function answer(call: Call, handling: Handled): Promise<Result> {
  try {
    const turnedDown = await handling;
    if (turnedDown) await tell(call, turnedDown.declined);
    return turnedDown ? 'refused' : 'ok';
  } catch (error) {
    call.log.error({ err: error }, 'A request failed');
    await quietly(call, 'apologise', tell(call, apology(call, error)));
    return 'failed';
  }
}

function apology({ words, place }: Call, error: unknown): Line {
  const { general, daily } = words;
  if (error instanceof UnreadableRecordError)
    return error.key === channelKey(place) ? daily.damaged : [general.unreadable];
  return error instanceof StoreError ? general.storeFailed : general.failed;
}
