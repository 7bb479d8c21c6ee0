import { setTimeout } from 'node:timers/promises';
import { within } from '../../common/timeout.ts';
import { refreshBoard } from '../chat/delivery.ts';
import { refreshPrivateBoard } from '../chat/private-boards.ts';
import type {
  BoardSession,
  Choice,
  Ended,
  Labels,
  Seen,
  SessionListener,
  Update,
} from '../contract/web.ts';
import { act, look } from '../games/act.ts';
import { type Outcome, refOf } from '../games/keepers.ts';
import { findPass, type Holder, redirectPass } from '../players/passes.ts';
import { type Action, readVerb } from '../reading/actions.ts';
import { readControl } from '../reading/controls.ts';
import { dailyKey, passKey, playerKey, tableKey } from '../records/keys.ts';
import type { Pass } from '../records/passes.ts';
import type { Objection } from '../referee/codes.ts';
import { type Caller, quietly, type Services } from '../services.ts';
import { objectionLine } from '../views/objections.ts';
import type { Words } from '../words/index.ts';
import { notice, refusal, remarksOn } from './answers.ts';
import type { Changes } from './changes.ts';
import { runErrand } from './errands.ts';
import { type Errand, errandsOf } from './offers.ts';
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
  readonly words: Words;
  readonly listener: SessionListener;
  /** False if this player has run too many errands lately. */
  readonly admitsErrand: () => boolean;
}

/** One browser's hold on a game. Its pass is checked again for every look and every act. */
export class Session implements BoardSession {
  readonly secret: string;
  readonly player: string;
  readonly #opening: Opening;
  readonly #caller: Caller;
  readonly #words: Words;
  readonly #changed = (): void => this.#opening.listener.changed();
  #pass: Pass;
  #watched: { readonly key: string; readonly stop: () => void } | undefined;
  readonly #stopWatchingPass: () => void;
  #hasPlayed = false;
  #isChatBehind = false;
  #afterwards: Promise<void> | undefined;
  /** The answers to the question that the last errand asked. */
  #answers: readonly Errand[] = [];

  constructor(opening: Opening) {
    const { services, changes, holder, pass } = opening;
    this.#opening = opening;
    this.#pass = pass;
    this.secret = opening.secret;
    this.player = passKey(holder);
    this.#words = opening.words;
    this.#caller = {
      ...services,
      store: changes.store(this.#changed),
      place: { platform: holder.platform, space: holder.space, channel: pass.channel },
      user: holder.user,
      isAdmin: () => Promise.resolve(false),
    };
    this.#stopWatchingPass = changes.watch(this.player, this.#changed);
  }

  get labels(): Labels {
    return labelsOf(this.#words);
  }

  get isShared(): boolean {
    return this.#pass.game.kind === 'table';
  }

  async look(): Promise<Update | Ended> {
    if (!(await this.#checkPass())) return { ended: this.#words.web.expired };
    return this.#present(await look(this.#caller, this.#pass.game));
  }

  async act(seen: Seen, choice: Choice): Promise<Update | Ended> {
    if (!(await this.#checkPass())) return { ended: this.#words.web.expired };
    if ('move' in choice) return this.#play(seen, { verb: 'move', move: choice.move });
    const action = readVerb(choice.offer);
    return action ? this.#play(seen, action) : this.#runErrand(seen, choice.offer);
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
      const found = await look(this.#caller, this.#pass.game);
      if ('code' in found) return;
      await refreshPrivateBoard(this.#caller, this.#words, found, moment);
      if (wasBehind) await refreshBoard(this.#caller, this.#words, found);
    };
    await quietly(this.#caller, "update the chat's board", refresh());
  }

  async #checkPass(): Promise<boolean> {
    const pass = await findPass(this.#caller, 'session', this.secret);
    if (!pass) return false;
    this.#pass = pass;
    const key = this.#gameKey();
    if (key !== this.#watched?.key) {
      this.#watched?.stop();
      this.#watched = { key, stop: this.#opening.changes.watch(key, this.#changed) };
    }
    return true;
  }

  #gameKey(): string {
    const { place, user } = this.#caller;
    const { game } = this.#pass;
    if (game.kind === 'daily') return dailyKey({ ...place, channel: game.channel }, user);
    return game.kind === 'table' ? tableKey(place) : playerKey(this.#caller);
  }

  async #play(seen: Seen, action: Action): Promise<Update | Ended> {
    const answer = await act(this.#caller, this.#pass.game, { seen, action });
    const found = answer.objection ? (answer.outcome ?? answer.objection) : answer.outcome;
    if (answer.outcome && answer.outcome.stamp.revision !== seen.revision)
      this.#isChatBehind = this.#hasPlayed = true;
    const afterwards = answer.objection ? undefined : answer.afterwards;
    const update = await this.#present(found, (voice) => remarksOn(voice, action, answer));
    // The page has its answer by the next turn of the event loop.
    if (afterwards) this.#afterwards = setTimeout(0).then(afterwards);
    return update;
  }

  async #runErrand(seen: Seen, id: string): Promise<Update | Ended> {
    const before = await look(this.#caller, this.#pass.game);
    if ('code' in before) return this.#present(before);
    const offered = [...errandsOf(this.#words, before, this.#pass.channel), ...this.#answers];
    const errand = offered.find((each) => each.id === id);
    this.#answers = [];
    // A new deal that is asked for again, after a lost connection, finds that it has been dealt.
    if (before.stamp.game !== seen.game) return this.#present(before);
    if (!errand || !this.#opening.admitsErrand()) {
      return this.#present(before, (voice) =>
        refusal(voice, ({ web, general }) => [errand ? general.tooFast : web.notOffered]),
      );
    }

    await this.#leaveGame();
    const { declined, posted } = await runErrand(this.#caller, this.#words, id);
    if (errand.switchesGame && !declined) await this.#followPlayer();
    this.#answers = (declined?.controls?.flat() ?? [])
      .filter((control) => readControl(control.id)?.name === 'deal-over')
      .map(({ id, label }) => ({ id, label, switchesGame: errand.switchesGame }));
    return this.#present(await look(this.#caller, this.#pass.game), (voice) => {
      const said = declined?.lines.flat();
      const offers = this.#answers.map((answer) => ({ ...answer, style: 'danger' as const }));
      if (said && offers.length > 0) return { question: textOf(phraseOf(voice, said)), offers };
      if (said) return refusal(voice, () => said);
      if (!errand.shares) return {};
      return posted === false
        ? refusal(voice, ({ general }) => [general.cannotPost])
        : notice(voice, ({ general }) => [general.posted]);
    });
  }

  async #followPlayer(): Promise<void> {
    const found = await look(this.#caller, 'last-touched');
    if ('code' in found) return;
    await redirectPass(this.#caller, this.#opening.holder, this.#pass, refOf(found));
    await this.#checkPass();
  }

  async #present(
    found: Outcome | Objection,
    remarks?: (voice: Voice) => Update,
  ): Promise<Update | Ended> {
    const words = this.#words;
    if ('code' in found) {
      return { ended: textOf(phraseOf({ words, names: new Map() }, objectionLine(words, found))) };
    }
    const voice = { words, names: await this.#namesIn(found) };
    return { ...remarks?.(voice), state: boardState(voice, found, this.#pass.channel) };
  }

  async #namesIn(outcome: Outcome): Promise<ReadonlyMap<string, string>> {
    const { place, platforms } = this.#caller;
    const users = usersIn(outcome);
    const asking = users.length > 0 && platforms.get(place.platform)?.namesOf(place, users);
    if (!asking) return new Map();
    const names = await within(NAMES_MS, asking);
    if (!names) void asking.then((late) => late.size > 0 && this.#changed());
    return names ?? new Map();
  }
}
