import { StoreError } from '../store/backend.ts';
import { UnreadableRecordError } from '../store/records.ts';
import { type Call, type Handled, quietly, refuse, type Services, tell } from './call.ts';
import type { App, Input, Platform, Suggestion } from './contract/app.ts';
import type { Line } from './contract/view.ts';
import { suggestZones } from './daily/zones.ts';
import { MAX_TEXT_LENGTH } from './pasted-text.ts';
import { suggestMoves } from './play/move-suggestions.ts';
import { focusedSeat } from './players/focus.ts';
import type { Caller } from './players/player.ts';
import { RateLimit } from './rate-limit.ts';
import { runCommand, runText } from './run-command.ts';
import { runControl } from './run-control.ts';
import { noticeReturn, setPresence } from './upkeep/presence.ts';
import { createTicker } from './upkeep/ticker.ts';

const MAX_SUGGESTIONS = 25;

type Outcome = 'ok' | 'refused' | 'failed';

export interface AppOptions extends Omit<Services, 'platforms'> {
  readonly onHandled?: (event: {
    platform: string;
    kind: string;
    outcome: Outcome;
    ms: number;
  }) => void;
}

export function createApp({ onHandled, ...rest }: AppOptions): App {
  const platforms = new Map<string, Platform>();
  const services: Services = { ...rest, platforms };
  const limit = new RateLimit();
  const tick = createTicker(services);

  return {
    async handle({ place, user, input }, conversation) {
      const started = performance.now();
      const clicked = input.kind === 'click' ? input.message : undefined;
      const call: Call = { ...services, place, user, conversation, clicked };
      const admitted = limit.admits(`${place.platform} ${place.space} ${user}`, services.now());
      const outcome = await answer(call, admitted ? route(call, input) : tooFast());
      onHandled?.({
        platform: place.platform,
        kind: input.kind,
        outcome,
        ms: performance.now() - started,
      });
    },

    suggest: (place, user, option, typed) =>
      suggest({ ...services, place, user }, option, typed).catch((error: unknown) => {
        services.log.warn({ err: error }, 'Could not make suggestions');
        return [];
      }),

    setPresence: (platform, space, present, at) =>
      setPresence(services, platform, space, present, at),

    attach: (platform) => void platforms.set(platform.name, platform),

    tick() {
      limit.dropIdle(services.now());
      return tick();
    },
  };
}

async function route(call: Call, input: Input): Handled {
  if (input.kind === 'click') return runControl(call, input.control);
  await noticeReturn(call, call.place.platform, call.place.space);
  return input.kind === 'text' ? runText(call, input.text) : runCommand(call, input);
}

function tooFast(): Handled {
  return Promise.resolve(refuse("That's too fast for me. Wait a few seconds, then carry on."));
}

async function answer(call: Call, handling: Handled): Promise<Outcome> {
  try {
    const refused = await handling;
    if (refused) await tell(call, refused.refusal);
    return refused ? 'refused' : 'ok';
  } catch (error) {
    call.log.error({ err: error }, 'A request failed');
    await quietly(call, 'apologise', tell(call, { lines: [apology(error)] }));
    return 'failed';
  }
}

function apology(error: unknown): Line {
  if (error instanceof UnreadableRecordError) {
    return [
      "I can't read something that I saved earlier, and have left it untouched. Please tell whoever hosts me.",
    ];
  }
  const cause =
    error instanceof StoreError ? "I can't reach my storage just now" : 'something went wrong';
  return [
    `Sorry, ${cause}. Your game is safe. Try again in a moment, or see where it stands with `,
    { code: '/yukon board' },
    '.',
  ];
}

async function suggest(caller: Caller, option: string, typed: string): Promise<Suggestion[]> {
  if (typed.length > MAX_TEXT_LENGTH) return [];
  if (option === 'zone') {
    return suggestZones(typed)
      .slice(0, MAX_SUGGESTIONS)
      .map((zone) => ({ label: zone, value: zone }));
  }
  const seated = option === 'moves' ? await (await focusedSeat(caller)).peek() : undefined;
  return seated ? suggestMoves(seated, typed) : [];
}
