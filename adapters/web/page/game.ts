import type {
  BoardState,
  Labels,
  LegalMove,
  Offer,
  Review,
  Update,
} from '../../../src/app/contract/web.ts';
import { columnOf, type Destination } from '../../../src/engine/board.ts';
import type { Card } from '../../../src/engine/cards.ts';
import { Cards, type Transition } from './cards.ts';
import type { Courier } from './courier.ts';
import { byId } from './dom.ts';
import { ignoreDoubleTaps } from './double-tap.ts';
import { enableDragging } from './dragging.ts';
import { Keyboard } from './keyboard.ts';
import { Marks } from './marks.ts';
import { shake } from './motion.ts';
import type { Gesture } from './outbox.ts';
import { Panels, TOOLS } from './panels.ts';
import { Piles } from './piles.ts';
import { type ReviewedBoard, ReviewPanel } from './review.ts';

/** Turns gestures into acts, and the server's updates into what is on the screen. */
export class Game {
  readonly #piles = new Piles();
  readonly #cards = new Cards(this.#piles);
  readonly #marks = new Marks(this.#piles, this.#cards);
  readonly #labels: Labels;
  readonly #courier: Courier;
  readonly #panels: Panels;
  readonly #keyboard: Keyboard;
  readonly #endDrag: () => void;
  #state: BoardState;
  /** The earlier board that a review is showing in place of the game. */
  #reviewed: ReviewedBoard | undefined;
  /** A tap that came before the last move was answered, when its moves were not yet known. */
  #earlyTap: Card | undefined;
  #endingTimer: number | undefined;

  constructor(labels: Labels, state: BoardState, courier: Courier) {
    this.#labels = labels;
    this.#state = state;
    this.#courier = courier;
    this.#piles.name(labels);
    this.#cards.name(labels);
    this.#panels = new Panels(labels, (offer) => this.#choose(offer));
    this.#keyboard = new Keyboard(this.#cards, this.#marks, {
      movable: () => [...new Set(this.#tapMoves().map(({ card }) => card))],
      use: (tool) =>
        tool === 'help' ? this.#panels.showHelp() : this.#choose(this.#state.tools[tool]),
      cancel: () => this.#cancel(),
    });
    this.#endDrag = enableDragging(this.#piles, this.#cards, {
      lift: () => {
        this.#marks.choose([]);
        return this.#isPlayable();
      },
      hover: (card, piles) => this.#marks.showDrop(card, this.#firstLegal(card, piles)),
      drop: (card, piles) => {
        this.#marks.showDrop(card, undefined);
        if (piles.length > 0) this.#do({ card, piles });
        else this.#draw([]);
      },
    });
    ignoreDoubleTaps('#undo, #redo');
    this.#piles.table.addEventListener('click', (event) => this.#click(event));
    for (const name of TOOLS) byId(name).onclick = () => this.#choose(this.#state.tools[name]);
    byId('more').onclick = () => this.#panels.showMenu(this.#state.menu);
    this.#showState(state, 'deal');
    this.#watchSize();
  }

  receive(update: Update, answers?: number): void {
    const { state, notice, hint, offers = [] } = update;
    const before = this.#state.seen;
    const isNewGame = state !== undefined && state.seen.game !== before.game;
    const isChanged = isNewGame || (state !== undefined && state.seen.revision !== before.revision);
    this.#state = state ?? this.#state;
    const isAnswer = this.#courier.answered(answers, update.refused === true, this.#state);

    if (isChanged) this.#showState(this.#state, isNewGame ? 'deal' : this.#state.turn);
    else {
      this.#panels.showState(this.#state);
      if (isAnswer || byId('message').className === 'status') this.#showStatus();
      this.#draw([]);
    }
    // A hint needs the whole row. Any other notice leaves the board's prompts in reach.
    const beside = hint || offers.length > 0 ? offers : this.#state.prompts;
    if (notice) this.#panels.say([notice], update.refused ? 'refusal' : 'notice', beside);
    this.#panels.speak(update.spokenNotice ?? notice ?? (isChanged ? state.spokenTurn : undefined));
    if (update.question) this.#panels.ask(update.question, offers);
    if (update.review) this.#showReview(update.review);
    if (hint) {
      this.#marks.showHint(hint);
      this.#keyboard.focus(hint.card);
    }
    const tapped = this.#earlyTap;
    this.#earlyTap = undefined;
    if (tapped !== undefined && !update.refused) this.#tap(tapped);
  }

  /** Call this when the connection is up, and the server has sent the board. */
  resume(): void {
    if (byId('message').textContent === this.#labels.waitForConnection) this.#showStatus();
    if (!this.#courier.resume()) this.#tell(this.#labels.interrupted);
  }

  #showState(state: BoardState, transition: Transition): void {
    const { ending } = state;
    const wasInSheet = byId('sheet').contains(document.activeElement);
    if (transition === 'deal') this.#endDrag();
    clearTimeout(this.#endingTimer);
    this.#reviewed = undefined;
    this.#marks.showHint(state.arrow);
    this.#panels.closeSheet();
    this.#panels.showState(state);
    this.#showStatus();
    const settled = this.#draw(transition);
    // Someone else's move need not take a chosen card from the player, if it can still move.
    const { chosen } = this.#marks;
    this.#marks.choose(this.#tapMoves().filter(({ card }) => card === chosen));
    if (wasInSheet) this.#keyboard.focus();
    if (!ending) return;
    this.#endingTimer = setTimeout(() => {
      if (ending.kind === 'won' && transition !== 'deal') this.#cards.celebrate();
      this.#showEnding();
    }, settled);
  }

  #showStatus(): void {
    this.#panels.say(this.#state.status, 'status', this.#state.prompts);
  }

  #showEnding(): void {
    const { ending } = this.#state;
    if (!ending) return;
    this.#panels.showEnding(ending, () => this.#cancel());
    this.#panels.focusSheet();
  }

  #showReview(review: Review): void {
    clearTimeout(this.#endingTimer);
    const panel = new ReviewPanel(review, {
      draw: (board) => {
        this.#reviewed = board;
        this.#draw(board.turn ?? []);
        this.#marks.showHint(board.marked);
      },
      speak: (...sentences) => this.#panels.speak(...sentences),
      choose: (offer) => this.#choose(offer),
    });
    this.#panels.showReview(review.headline, panel, () => this.#cancel());
    this.#panels.focusSheet();
  }

  /** Steps back from a chosen card, or a review, or an ending. */
  #cancel(): void {
    const wasReviewing = document.body.dataset.sheet === 'review';
    this.#endDrag();
    this.#marks.choose([]);
    this.#marks.showHint(undefined);
    this.#reviewed = undefined;
    this.#panels.closeSheet();
    this.#showStatus();
    this.#draw([]);
    this.#keyboard.focus();
    if (wasReviewing) this.#showEnding();
  }

  #draw(transition: Transition): number {
    const hadFocus = document.activeElement?.matches('.card, .target') === true;
    const { columnNames } = this.#reviewed ?? this.#state;
    const board = this.#reviewed?.board ?? this.#courier.foresee(this.#state);
    const settled = this.#cards.show(board, transition);
    this.#piles.columns.forEach(({ group }, index) => (group.ariaLabel = columnNames[index] ?? ''));
    this.#cards.describe(this.#tapMoves());
    this.#cards.mark(
      'moved',
      this.#reviewed ? [] : this.#state.turn.slice(0, 1).map(({ card }) => card),
    );
    this.#cards.mark('played', this.#reviewed?.played ? [this.#reviewed.played.card] : []);
    this.#marks.redraw();
    this.#keyboard.follow(hadFocus);
    return settled;
  }

  /** Cards jump to fit a new screen, but glide when a message or the sheet takes some room. */
  #watchSize(): void {
    const { table } = this.#piles;
    const measure = (): string => `${table.clientWidth} ${table.clientHeight}`;
    let screen = measure();
    const observer = new ResizeObserver(() => {
      this.#draw(screen === measure() ? [] : 'none');
      screen = measure();
    });
    for (const part of [byId('columns'), table]) observer.observe(part);
  }

  #isPlayable(): boolean {
    return !this.#reviewed && (this.#state.ending?.kind ?? 'stuck') === 'stuck';
  }

  #tapMoves(): LegalMove[] {
    return this.#reviewed ? [] : this.#state.moves.filter(({ spare }) => !spare);
  }

  #firstLegal(card: Card, piles: readonly Destination[]): Destination | undefined {
    return piles.find((to) =>
      this.#state.moves.some((move) => move.card === card && move.to === to),
    );
  }

  #click(event: MouseEvent): void {
    const { target } = event;
    if (!(target instanceof Element) || target.closest('.button, #tools, #sheet')) return;
    // Anywhere on a target's pile will do.
    const [, move] =
      [...this.#marks.targets].find(([each]) => each.parentElement?.contains(target)) ?? [];
    if (move) {
      this.#keyboard.focus(move.card);
      this.#do({ card: move.card, piles: [move.to] });
      return;
    }
    const card = this.#cards.cardAt(target);
    if (card !== undefined && card !== this.#marks.chosen) this.#tap(card);
    else if (this.#marks.chosen !== undefined) this.#cancel();
    // Putting a long hint away gives its room back to the columns. Its marks stay.
    else this.#showStatus();
  }

  #tap(card: Card): void {
    if (!this.#isPlayable() || !this.#cards.board || columnOf(this.#cards.board, card) < 0) return;
    if (this.#courier.isWaiting) {
      if (this.#courier.canTake('move')) this.#earlyTap = card;
      else this.#tell(this.#labels.waitForConnection);
      return;
    }
    const moves = this.#tapMoves().filter((move) => move.card === card);
    const [first, second] = moves;
    if (first && !second) {
      this.#do({ card, piles: [first.to] });
      return;
    }
    this.#marks.choose(moves);
    this.#tell(first ? this.#labels.chooseTarget : this.#labels.noMove);
    if (!first) for (const each of this.#cards.loadOf(card)) shake(this.#cards.face(each));
    const targets = [...this.#marks.targets];
    const hinted = targets.find(
      ([, { to }]) => this.#marks.hint?.card === card && this.#marks.hint.to === to,
    );
    (hinted ?? targets[0])?.[0].focus();
  }

  #tell(sentence: string): void {
    this.#panels.say([[sentence]], 'notice');
    this.#panels.speak(sentence);
  }

  #choose(offer: Offer): void {
    const { undo, redo } = this.#state.tools;
    // Undo and redo may be tapped in a run. Anything else twice is impatience.
    if (this.#courier.isWaitingFor(offer) && offer !== undo && offer !== redo) return;
    if (!offer.disabled || this.#courier.isWaiting) this.#do({ offer });
  }

  #do(gesture: Gesture): void {
    this.#marks.choose([]);
    this.#marks.showHint(undefined);
    if (this.#courier.canTake('offer' in gesture ? 'offer' : 'move')) {
      this.#courier.take(gesture, this.#state);
    } else this.#tell(this.#labels.waitForConnection);
    this.#draw([]);
  }
}
