import type { Labels } from '../../../src/app/contract/web.ts';
import { COLUMN_COUNT, type Destination } from '../../../src/engine/board.ts';
import type { Suit } from '../../../src/engine/cards.ts';
import { byId, element } from './dom.ts';
import type { Box } from './geometry.ts';

/** From left to right, as in the chat's pictures. */
export const FOUNDATION_ORDER: readonly Suit[] = ['S', 'H', 'C', 'D'];

export interface Pile {
  /** Holds the pile's cards, so that a screen reader meets them in order. */
  readonly group: HTMLElement;
  /** The outline on the felt. */
  readonly slot: HTMLElement;
  /** Covers the pile while a chosen card can go there. */
  readonly target: HTMLButtonElement;
}

function addPile(parent: string, className: string): Pile {
  const slot = element('span', 'slot');
  slot.ariaHidden = 'true';
  const target = element('button', 'target');
  target.hidden = true;
  const group = element('div', className, slot, target);
  group.role = 'group';
  byId(parent).append(group);
  return { group, slot, target };
}

/** The places where cards lie. The style sheet lays them out, and the cards follow. */
export class Piles {
  readonly table = byId('table');
  readonly columns = Array.from({ length: COLUMN_COUNT }, () => addPile('columns', 'column'));
  readonly foundations = Object.fromEntries(
    FOUNDATION_ORDER.map((suit) => [suit, addPile('foundations', `foundation suit-${suit}`)]),
  ) as Record<Suit, Pile>;

  name({ foundations }: Labels): void {
    for (const suit of FOUNDATION_ORDER) this.foundations[suit].group.ariaLabel = foundations[suit];
  }

  of(to: Destination, suit: Suit): Pile {
    return (to === 'home' ? undefined : this.columns[to]) ?? this.foundations[suit];
  }

  boxOf(part: HTMLElement): Box {
    const { x, y, width, height } = part.getBoundingClientRect();
    const origin = this.table.getBoundingClientRect();
    return { x: x - origin.x, y: y - origin.y, width, height };
  }

  /** Where a card can be dropped. Any foundation will do for any suit. */
  dropAreas(): Map<Destination, Box> {
    const columns = this.columns.map(({ group }, index) => [index, this.boxOf(group)] as const);
    return new Map<Destination, Box>([...columns, ['home', this.boxOf(byId('foundations'))]]);
  }
}
