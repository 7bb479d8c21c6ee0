import type { BoardState, Labels, LegalMove } from '../../../src/app/contract/web.ts';
import { type Board, columnOf, type Destination } from '../../../src/engine/board.ts';
import { type Card, cardOf, DECK, isRed, suitOf } from '../../../src/engine/cards.ts';
import { element, setAttribute } from './dom.ts';
import { type Box, CARD_HEIGHT, fanOut, type Point } from './geometry.ts';
import * as motion from './motion.ts';
import { FOUNDATION_ORDER, type Pile, type Piles } from './piles.ts';

const SHEET_COLUMNS = 13;

/** Where a card lies, and how much of it there is room for. */
interface Spot extends Box {
  readonly pile: Pile;
  readonly layer: number;
  /** Set when the next card lies on it: how much of it shows. 0 for a card deep in a foundation. */
  readonly strip?: number;
  readonly indexScale: number;
}

/** How to get from the last board to this one. */
export type Transition = 'none' | 'deal' | BoardState['turn'];

/** The cards on the table: one lasting button for each, which glides to wherever a board puts it. */
export class Cards {
  readonly #piles: Piles;
  readonly #faces = DECK.map((card) => {
    const face = element('button', isRed(card) ? 'card red' : 'card');
    face.style.setProperty('--column', String(card % SHEET_COLUMNS));
    face.style.setProperty('--row', String(Math.floor(card / SHEET_COLUMNS)));
    face.dataset.card = String(card);
    face.tabIndex = -1;
    return face;
  });
  /** For each column, from the bottom up. A face-down card has no identity here. */
  readonly #backs: HTMLElement[][];
  #spots = new Map<Card, Spot>();
  #board: Board | undefined;
  /** The cards under the player's finger, which a new board leaves where they are. */
  #held: readonly Card[] = [];

  constructor(piles: Piles) {
    this.#piles = piles;
    this.#backs = piles.columns.map(() => []);
  }

  get board(): Board | undefined {
    return this.#board;
  }

  name(labels: Labels): void {
    this.#faces.forEach((face, card) => {
      face.ariaLabel = labels.cards[card] ?? '';
      face.dataset.sign = labels.signs[card];
    });
  }

  face(card: Card): HTMLButtonElement {
    return this.#faces[card] as HTMLButtonElement;
  }

  cardAt(target: EventTarget | null): Card | undefined {
    const card = this.#faces.findIndex((face) => target instanceof Node && face.contains(target));
    return card < 0 ? undefined : card;
  }

  spotOf(card: Card): Box | undefined {
    return this.#spots.get(card);
  }

  /** A card with all that lies on it. Empty for a card that is in no column. */
  loadOf(card: Card): readonly Card[] {
    const up = this.#board?.columns[columnOf(this.#board, card)]?.up ?? [];
    return up.slice(up.indexOf(card));
  }

  /** The place where a card would land: the pile's exposed card, or its empty slot. */
  landing(card: Card, to: Destination): Box {
    const exposed = to === 'home' ? undefined : this.#board?.columns[to]?.up.at(-1);
    const spot = exposed === undefined ? undefined : this.spotOf(exposed);
    return spot ?? this.#piles.boxOf(this.#piles.of(to, suitOf(card)).slot);
  }

  /** Gives a class to these cards, and takes it from all others. */
  mark(className: string, marked: readonly Card[]): void {
    this.#faces.forEach((face, card) => face.classList.toggle(className, marked.includes(card)));
  }

  describe(moves: readonly LegalMove[]): void {
    this.#faces.forEach((face, card) => {
      const own = moves.filter((move) => move.card === card && !move.spare);
      face.classList.toggle('movable', own.length > 0);
      setAttribute(
        face,
        'aria-description',
        own.map((move) => move.spoken).join('; ') || undefined,
      );
    });
  }

  /** Lifts cards, and holds them at an offset from where they lie. */
  hold(load: readonly Card[], offset: Point): void {
    if (load !== this.#held) this.mark('held', load);
    this.#held = load;
    for (const card of load) {
      const [face, spot] = [this.face(card), this.#spots.get(card)];
      if (!spot) continue;
      motion.halt(face);
      face.style.transform = motion.translation({ x: spot.x + offset.x, y: spot.y + offset.y });
      face.style.zIndex = String(2 * motion.ALOFT + spot.layer);
    }
  }

  /** Lets go. The next `show` glides the cards from where they were let go. */
  release(): void {
    this.#held = [];
    this.mark('held', []);
  }

  /** Returns how many milliseconds the cards will take to settle. */
  show(board: Board, transition: Transition): number {
    const focused = document.activeElement;
    const before = transition === 'deal' ? new Map<Card, Spot>() : this.#spots;
    const turn = typeof transition === 'string' ? [] : transition;
    const turnedAt = this.#backs.map((backs) => backs.map(motion.whereNow));
    const drawnAt = new Map(
      [...before.keys()].map((card) => [card, motion.whereNow(this.face(card))]),
    );
    this.#board = board;
    this.#spots = this.#layOut(board);
    this.#arrange();

    const delays = departures(turn);
    let settled = 0;
    // Cards leave a column from the top, so the last back is the first to turn.
    for (const card of new Set([...turn.map((step) => step.card), ...this.#spots.keys()])) {
      const [face, spot, was] = [this.face(card), this.#spots.get(card), before.get(card)];
      if (!spot) continue;
      const wasAt = face.style.transform;
      const wasLifted = Number(face.style.zIndex) >= motion.ALOFT;
      if (!this.#held.includes(card)) place(face, spot);
      if (transition === 'none') motion.halt(face);
      if (transition === 'none' || (was && wasAt === face.style.transform)) continue;

      motion.halt(face);
      const delay = delays.get(card) ?? 0;
      const from = drawnAt.get(card);
      const source = turn.find((step) => step.card === card)?.from;
      if (transition === 'deal') this.#deal(face, spot);
      else if (from && was?.pile === spot.pile && !wasLifted) motion.slide(face, from);
      else if (from && was) motion.glideOn(face, from, was, delay);
      else if (source === undefined) {
        const uncovered = turn.findLast((step) => this.#piles.columns[step.from] === spot.pile);
        motion.turnOver(face, (uncovered && delays.get(uncovered.card)) ?? 0);
      } else {
        const backs = turnedAt[source] ?? [];
        motion.glide(face, backs.pop() ?? spot, backs.length + 1, delay);
        motion.turnOver(face, Math.max(0, delay - motion.FLIP_MS));
      }
      settled = Math.max(settled, delay + motion.GLIDE_MS);
    }
    if (transition === 'deal') this.#dealBacks();
    // Moving an element to another pile takes the focus from it.
    if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus();
    return settled;
  }

  celebrate(): void {
    motion.celebrate(this.#faces, this.#piles.table, this.#piles.boxOf(this.#piles.table));
  }

  #layOut({ columns, home }: Board): Map<Card, Spot> {
    const spots = new Map<Card, Spot>();
    const boxes = this.#piles.columns.map(({ group }) => this.#piles.boxOf(group));
    for (const suit of FOUNDATION_ORDER) {
      const pile = this.#piles.foundations[suit];
      const box = this.#piles.boxOf(pile.slot);
      for (let layer = 1; layer <= home[suit]; layer++) {
        const strip = layer === home[suit] ? undefined : 0;
        spots.set(cardOf(layer, suit), { ...box, pile, layer, strip, indexScale: 1 });
      }
    }
    columns.forEach((column, index) => {
      const [pile, box, backs] = [this.#piles.columns[index], boxes[index], this.#backs[index]];
      if (!pile || !box || !backs) return;
      const { backStep, areBacksTight, step, indexScale, lastHeight } = fanOut(column, box);
      for (const gone of backs.splice(column.hidden)) gone.remove();
      for (let depth = 0; depth < column.hidden; depth++) {
        const back = (backs[depth] ??= pile.group.appendChild(element('span', 'card back')));
        back.style.transform = motion.translation({ x: box.x, y: box.y + depth * backStep });
        back.classList.toggle('tight', areBacksTight);
        back.style.zIndex = String(depth + 1);
      }
      const top = box.y + column.hidden * backStep;
      const bottom = top + (column.up.length - 1) * step + lastHeight;
      column.up.forEach((card, depth) => {
        const isExposed = depth === column.up.length - 1;
        const y = top + depth * step;
        spots.set(card, {
          ...box,
          y,
          height: Math.min(box.width * CARD_HEIGHT, bottom - y),
          pile,
          layer: column.hidden + depth + 1,
          strip: isExposed ? undefined : step,
          indexScale: isExposed ? 1 : indexScale,
        });
      });
    });
    return spots;
  }

  /** Puts each card in its pile's group, in order, and touches none that is there already. */
  #arrange(): void {
    for (const card of DECK) if (!this.#spots.has(card)) this.face(card).remove();
    const last = new Map<Pile, Element>();
    for (const [card, { pile }] of this.#spots) {
      const [face, previous] = [this.face(card), last.get(pile) ?? pile.slot];
      if (previous.nextElementSibling !== face) previous.after(face);
      last.set(pile, face);
    }
  }

  #deal(card: HTMLElement, { x, layer }: { x: number; layer: number }): void {
    const { clientWidth, clientHeight } = this.#piles.table;
    motion.dealOut(
      card,
      { x: clientWidth / 2, y: clientHeight },
      layer * 45 + (x / clientWidth) * 90,
    );
  }

  #dealBacks(): void {
    for (const backs of this.#backs) {
      backs.forEach((back, depth) => this.#deal(back, { ...motion.whereNow(back), layer: depth }));
    }
  }
}

function place(face: HTMLElement, spot: Spot): void {
  face.style.transform = motion.translation(spot);
  face.style.zIndex = String(spot.layer);
  face.style.setProperty('--height', `${spot.height}px`);
  face.style.setProperty('--strip', `${spot.strip ?? 0}px`);
  face.style.setProperty('--index', String(spot.indexScale));
  face.classList.toggle('squeezed', spot.indexScale < 0.97);
  face.classList.toggle('covered', Boolean(spot.strip));
  face.inert = spot.strip === 0;
}

/** When each card of a turn sets off. A long run home gathers speed. */
function departures(turn: BoardState['turn']): Map<Card, number> {
  let delay = 0;
  return new Map(
    turn.map(({ card }, index) => {
      if (index > 0) delay += Math.max(55, 200 * 0.85 ** (index - 1));
      return [card, delay];
    }),
  );
}
