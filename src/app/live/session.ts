import { setTimeout } from 'node:timers/promises';
import { RateLimit } from '../../common/rate-limit.ts';
import { within } from '../../common/timeout.ts';
import type {
  BoardSession,
  Choice,
  Ended,
  Labels,
  Seen,
  SessionListener,
  Update,
} from '../contract/web.ts';
import { type Asker, type Context, openContext } from '../core/context.ts';
import { quietly, recordsOf, type Services } from '../core/services.ts';
import { act, readGame } from '../play/act.ts';
import { announce } from '../play/announce.ts';
import type { Objection } from '../play/codes.ts';
import { postBoard, refreshBoard, retireBoard } from '../play/delivery.ts';
import { type Frame, kindOf } from '../play/kind.ts';
import type { ButtonOffer, Offer } from '../play/offers.ts';
import { refreshPrivateBoard } from '../play/open-board.ts';
import type { Outcome } from '../play/outcome.ts';
import { findPass, type Holder, type Pass, passes, redirectPass } from '../play/passes.ts';
import type { ShowBoard } from '../play/reply.ts';
import { objectionLine } from '../play/views/objections.ts';
import { type Action, readVerb } from '../reading/actions.ts';
import type { Words } from '../words/index.ts';
import { notice, refusal, remarksOn, remarksOnRefusal } from './answers.ts';
import { Changes } from './changes.ts';
import { wayBackTo } from './offers.ts';
import { labelsOf, phraseOf, textOf, type Voice } from './phrases.ts';
import { boardState, usersIn } from './state.ts';

/** A move is not kept from the table for a platform that is slow to give a name. */
const NAMES_MS = 400;

export interface Opening {
  readonly services: Services;
  readonly changes: Changes;
  readonly holder: Holder;
  readonly secret: string;
  readonly pass: Pass;
  /** The page's labels are sent once, so its language stays until it is loaded again. */
  readonly words: Words;
  readonly listener: SessionListener;
  readonly offerLimit: RateLimit;
}

/** A link has no platform to ask, so it keeps the languages that it was made with. */
export function askerOf({ platform, space, user }: Holder, pass: Pass): Asker {
  return {
    place: { platform, space, channel: pass.channel },
    user,
    locale: pass.language,
    spaceLocale: pass.spaceLanguage,
    isAdmin: () => Promise.resolve(false),
  };
}

/** One browser's hold on a game. Its pass is checked again for every look and every act. */
export class Session implements BoardSession {
  readonly secret: string;
  readonly player: string;
  isShared = false;
  readonly #opening: Opening;
  /** What it writes through these is announced to every board but its own. */
  readonly #services: Services;
  readonly #changed = (): void => this.#opening.listener.changed();
  readonly #stopWatchingPass: () => void;
  #pass: Pass;
  #watched: { readonly key: string; readonly stop: () => void } | undefined;
  #wayBack: ButtonOffer | undefined;
  #hasPlayed = false;
  #isChatBehind = false;
  #afterwards: Promise<void> | undefined;
  /** The answers to the question that was asked last. */
  #answers: readonly Offer[] = [];

  constructor(opening: Opening) {
    const { services, changes, holder } = opening;
    const store = changes.store(this.#changed);
    this.#opening = opening;
    this.#services = { ...services, store, records: recordsOf(store, services.log) };
    this.#pass = opening.pass;
    this.secret = opening.secret;
    this.player = passes.at(holder).key;
    this.#stopWatchingPass = changes.watch(this.player, this.#changed);
  }

  get labels(): Labels {
    return labelsOf(this.#opening.words);
  }

  async look(): Promise<Update | Ended> {
    const context = await this.#admit();
    if (!context) return { ended: this.#opening.words.web.expired };
    return this.#present(context, await readGame(context, this.#pass.game));
  }

  async act(seen: Seen, choice: Choice): Promise<Update | Ended> {
    const context = await this.#admit();
    if (!context) return { ended: this.#opening.words.web.expired };
    if ('move' in choice) return this.#play(context, seen, { verb: 'move', move: choice.move });
    const action = readVerb(choice.offer);
    return action ? this.#play(context, seen, action) : this.#runOffer(context, seen, choice.offer);
  }

  async updateChat(): Promise<void> {
    if (this.#isChatBehind) await this.#refreshChat({ isLeaving: false });
  }

  async close(): Promise<void> {
    this.#stopWatchingPass();
    this.#watched?.stop();
    await Promise.all([this.#afterwards, this.#leaveGame()]);
  }

  /** The last chance to update the chat's board, if this session changed the game. */
  async #leaveGame(): Promise<void> {
    if (this.#hasPlayed) await this.#refreshChat({ isLeaving: true });
  }

  async #refreshChat(moment: { readonly isLeaving: boolean }): Promise<void> {
    const wasBehind = this.#isChatBehind;
    this.#isChatBehind = false;
    const refresh = async (): Promise<void> => {
      const context = await this.#openContext();
      const found = await readGame(context, this.#pass.game);
      if ('code' in found) return;
      await refreshPrivateBoard(context, found, moment);
      if (wasBehind) await refreshBoard(context, found);
    };
    await quietly(this.#services, "update the chat's board", refresh());
  }

  /** Undefined once the pass has ended. Another tab may have pointed it at another game. */
  async #admit(): Promise<Context | undefined> {
    const pass = await findPass(this.#services, 'session', this.secret);
    if (!pass) return undefined;
    this.#pass = pass;
    const context = await this.#openContext();
    const [{ key }] = kindOf(context, pass.game).recordsFor(context, pass.game);
    if (key !== this.#watched?.key) {
      this.#watched?.stop();
      this.#watched = { key, stop: this.#opening.changes.watch(key, this.#changed) };
      this.#wayBack = pass.cameFrom && (await wayBackTo(context, pass.cameFrom));
    }
    return context;
  }

  async #openContext(): Promise<Context> {
    const { holder, words } = this.#opening;
    return { ...(await openContext(this.#services, askerOf(holder, this.#pass))), words };
  }

  async #play(context: Context, seen: Seen, action: Action): Promise<Update | Ended> {
    const answer = await act(context, this.#pass.game, { seen, action });
    const found = answer.objection ? (answer.outcome ?? answer.objection) : answer.outcome;
    if (answer.outcome && answer.outcome.stamp.revision !== seen.revision)
      this.#isChatBehind = this.#hasPlayed = true;
    const afterwards = answer.objection ? undefined : answer.afterwards;
    const update = await this.#present(context, found, (voice, frame) =>
      remarksOn(voice, frame, answer),
    );
    // The page has its answer by the next turn of the event loop.
    if (afterwards) this.#afterwards = setTimeout(0).then(afterwards);
    return update;
  }

  /** Runs the use case behind one of the board's offers, or behind an answer to its last question. */
  async #runOffer(context: Context, seen: Seen, id: string): Promise<Update | Ended> {
    const before = await readGame(context, this.#pass.game);
    // A new deal that is asked for again, after a lost connection, finds that it has been dealt.
    if ('code' in before || before.stamp.game !== seen.game) return this.#present(context, before);
    const { tools, offers } = this.#frameOf(context, before);
    const offered = [...Object.values(tools), ...offers, ...this.#answers];
    const run = offered.find(
      (offer): offer is ButtonOffer => 'id' in offer && offer.id === id,
    )?.run;
    this.#answers = [];
    if (!run || this.#opening.offerLimit.take(this.player) > 0)
      return this.#present(context, before, (voice) =>
        refusal(voice, ({ web, general }) => [run ? general.tooFast : web.notOffered]),
      );

    await this.#leaveGame();
    const reply = await run(context);
    if ('board' in reply) return this.#turnTo(context, reply);
    const result = 'post' in reply ? await announce(context, reply) : reply;
    this.#answers = 'refused' in result ? (result.offers ?? []) : [];
    return this.#present(context, before, (voice) =>
      'refused' in result
        ? remarksOnRefusal(voice, result)
        : notice(voice, ({ general }) => [general[result.said]]),
    );
  }

  /** Follows the player to a game. A public one gets its board in the channel too. */
  async #turnTo(context: Context, { board, note, left }: ShowBoard): Promise<Update | Ended> {
    if (board.audience === 'public') await postBoard(context, board, { note });
    await retireBoard(context, left);
    await redirectPass(context, this.#opening.holder, this.#pass, board.ref);
    return this.look();
  }

  async #present(
    context: Context,
    found: Outcome | Objection,
    remarks?: (voice: Voice, frame: Frame) => Update,
  ): Promise<Update | Ended> {
    const { words } = context;
    if ('code' in found)
      return { ended: textOf(phraseOf({ words, names: new Map() }, objectionLine(words, found))) };
    this.isShared = found.isShared === true;
    const frame = this.#frameOf(context, found);
    const voice = { words, names: await this.#namesOf(context, usersIn(found, frame)) };
    return { ...remarks?.(voice, frame), state: boardState(voice, found, frame) };
  }

  #frameOf(context: Context, outcome: Outcome): Frame {
    const frame = kindOf(context, outcome.ref).frame(context.words, outcome);
    return this.#wayBack ? { ...frame, offers: [...frame.offers, this.#wayBack] } : frame;
  }

  async #namesOf(
    { place, platforms }: Context,
    users: readonly string[],
  ): Promise<ReadonlyMap<string, string>> {
    const asking = users.length > 0 && platforms.get(place.platform)?.namesOf(place, users);
    if (!asking) return new Map();
    const names = await within(NAMES_MS, asking);
    if (!names) void asking.then((late) => late.size > 0 && this.#changed());
    return names ?? new Map();
  }
}
