import { RateLimit } from '../common/rate-limit.ts';
import { StoreError } from '../store/backend.ts';
import { UnreadableRecordError } from '../store/record-type.ts';
import type { Conversation, Input, Request, Suggestion } from './contract/app.ts';
import { type Command, type CommandName, COMMANDS } from './contract/commands.ts';
import type { Line } from './contract/view.ts';
import { type Call, rewrite, tell } from './core/call.ts';
import { type Asker, openContext } from './core/context.ts';
import { playerRef } from './core/player.ts';
import { quietly, type Services } from './core/services.ts';
import { noticeReturn } from './core/space.ts';
import { selectGame } from './play/act.ts';
import { completeMoves, typeAction } from './play/chat.ts';
import { deliver } from './play/delivery.ts';
import type { CommandHandlers, ControlHandlers } from './play/feature.ts';
import { lastTouched } from './play/focus.ts';
import { kindOf } from './play/kind.ts';
import { asAdmin, type Handled, refuse, refuseFor } from './play/reply.ts';
import { readInput } from './reading/command.ts';
import { ANSWER_MARK, readControl } from './reading/controls.ts';
import { MAX_TEXT_LENGTH } from './reading/tidy.ts';
import { suggestZones } from './reading/zones.ts';
import { LANGUAGES, type Words, wordsFor } from './words/index.ts';

/** A handler for every command and every kind of button. */
export interface Routes {
  readonly commands: CommandHandlers;
  readonly controls: Omit<ControlHandlers, 'run'>;
}

/** How many requests one player may make at once. */
export const BURST = 400;

const MAX_SUGGESTIONS = 25;

/** Undo, Redo and Hint can be typed in any language, since a shared board may not be in the player's. */
const BUTTON_LABELS = LANGUAGES.map(({ buttons }) => buttons);

export type RequestResult = 'ok' | 'refused' | 'failed';

/** The way in for every command and click from a chat. */
export class Router {
  readonly #services: Services;
  readonly #routes: Routes;
  readonly #limit: RateLimit;

  constructor(services: Services, routes: Routes) {
    this.#services = services;
    this.#routes = routes;
    this.#limit = new RateLimit({ burst: BURST, perSecond: 10 }, services.clock.system);
  }

  /** Never rejects: a failure is logged, and the player gets an apology. */
  async answer({ input, ...who }: Request, conversation: Conversation): Promise<RequestResult> {
    const services = this.#services;
    // Until the player's record has been read, only the platform's language is known.
    let words = wordsFor(who.locale);
    try {
      if (this.#limit.take(playerRef(who).key) > 0) {
        await tell({ conversation, words }, words.general.tooFast);
        return 'refused';
      }
      const context = await openContext(services, {
        isAdmin: () => conversation.isAdmin(),
        ...who,
      });
      const call = Object.assign(context, {
        conversation,
        input,
        clicked: input.kind === 'click' ? input.message : undefined,
      });
      words = call.words;
      const reply = await (input.kind === 'click'
        ? this.#click(call, input.control)
        : this.#typed(call, input));
      return reply ? await deliver(call, reply) : 'ok';
    } catch (error) {
      services.log.error({ err: error }, 'A request failed');
      await quietly(services, 'apologise', tell({ conversation, words }, apology(words, error)));
      return 'failed';
    }
  }

  /** Completes an option that is being typed. Never rejects. */
  async suggest(asker: Asker, option: string, typed: string): Promise<Suggestion[]> {
    if (typed.length > MAX_TEXT_LENGTH) return [];
    try {
      let values: readonly string[] = [];
      if (option === 'zone') values = suggestZones(typed);
      if (option === 'moves')
        values = await completeMoves(await openContext(this.#services, asker), typed);
      return values.slice(0, MAX_SUGGESTIONS).map((value) => ({ label: value, value }));
    } catch (err) {
      this.#services.log.warn({ err }, 'Could not make suggestions');
      return [];
    }
  }

  async #click(call: Call, id: string): Handled {
    if (id.startsWith(ANSWER_MARK)) {
      const reply = await this.#click(call, id.slice(ANSWER_MARK.length));
      await quietly(call, 'close a question', rewrite(call, call.words.casual.answered));
      return reply;
    }
    const control = readControl(id, call.space.moved);
    if (!control) return refuse(call.words.general.unknownButton);
    // `readControl` has checked the values against this control's own schema.
    if (control.name === 'run') return this.#run(call, { name: control.values[0] as CommandName });
    const handle = this.#routes.controls[control.name] as (
      call: Call,
      ...values: unknown[]
    ) => Handled;
    return handle(call, ...control.values);
  }

  async #typed(call: Call, input: Exclude<Input, { kind: 'click' }>): Handled {
    const { reading: words } = call.words;
    const reading = readInput(input, words.vocabulary, BUTTON_LABELS);
    if ('problem' in reading) return refuse(words.problem(reading.problem));
    await noticeReturn(call, call.place);
    if ('verb' in reading) return typeAction(call, reading);
    if ('command' in reading) return this.#run(call, reading.command);
    // A bare `/yukon` shows the player's game, or the help if they have none.
    const { ref } = await lastTouched(call);
    const found = await selectGame(call, ref);
    if (!('code' in found)) return { board: found };
    return found === kindOf(call, ref).objections.missing
      ? this.#run(call, { name: 'help' })
      : refuseFor(call, found);
  }

  #run(call: Call, { name, options = {} }: Command): Handled {
    const run = (): Handled => this.#routes.commands[name](call, options);
    return COMMANDS[name].admin ? asAdmin(call, run) : run();
  }
}

function apology({ general, daily }: Words, error: unknown): Line {
  if (error instanceof UnreadableRecordError)
    return error.key.startsWith('channel:') ? daily.damaged : [general.unreadable];
  return error instanceof StoreError ? general.storeFailed : general.failed;
}
