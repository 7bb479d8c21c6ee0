import type { BoardState, Offer } from '../../../src/app/contract/web.ts';
import type { Board } from '../../../src/engine/board.ts';
import type { PageMessage } from '../protocol.ts';
import { byId } from './dom.ts';
import { type Gesture, Outbox, type Sent } from './outbox.ts';
import { recall, remember } from './storage.ts';

/** Gets each act to the server, through lost connections and reloads, until it is answered. */
export class Courier {
  readonly #outbox = new Outbox(recall('sessionStorage', 'act') as Sent | undefined);
  readonly #send: (message: PageMessage) => void;
  #isOnline = false;

  constructor(send: (message: PageMessage) => void) {
    this.#send = send;
  }

  get isWaiting(): boolean {
    return this.#outbox.sent !== undefined;
  }

  /** Offline, one move can wait. What it leads to is unknown, so nothing can build on it. */
  canTake(gesture: 'move' | 'offer'): boolean {
    return this.#isOnline || (gesture === 'move' && !this.isWaiting);
  }

  isWaitingFor({ id }: Offer): boolean {
    const choice = this.#outbox.sent?.choice;
    return choice !== undefined && 'offer' in choice && choice.offer === id;
  }

  foresee(state: BoardState): Board {
    return this.#outbox.foresee(state);
  }

  take(gesture: Gesture, state: BoardState): void {
    this.#outbox.add(gesture);
    if (!this.isWaiting) this.#post(this.#outbox.next(state));
  }

  /** False if the update answers no act that is waiting. */
  answered(id: number | undefined, wasRefused: boolean, state: BoardState): boolean {
    if (id === undefined || id !== this.#outbox.sent?.id) return false;
    this.#outbox.settle(wasRefused);
    this.#post(this.#outbox.next(state));
    return true;
  }

  /** Sends the unanswered act again. False if it was dropped, since it must not happen twice. */
  resume(): boolean {
    this.#isOnline = true;
    const isDropped = this.#outbox.sent?.once === true;
    if (isDropped) this.#outbox.settle(true);
    this.#post(this.#outbox.sent);
    return !isDropped;
  }

  pause(): void {
    this.#isOnline = false;
  }

  #post(act: Sent | undefined): void {
    remember('sessionStorage', 'act', act);
    byId('table').ariaBusy = String(act !== undefined);
    if (!act || !this.#isOnline) return;
    this.#send({ type: 'act', id: act.id, seen: act.seen, choice: act.choice });
  }
}
