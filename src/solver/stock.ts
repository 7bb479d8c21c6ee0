import { randomInt } from 'node:crypto';
import { type DealOrder, SHORT_DEALS, type WinnableDeal } from './contract.ts';

type Kind = Omit<DealOrder, 'from'>;

interface Shelf {
  readonly kind: Kind;
  readonly size: number;
  readonly deals: WinnableDeal[];
  /** The last `size` deals that were taken, with who has had each. The next to share is first. */
  readonly dealt: { readonly deal: WinnableDeal; readonly askers: Set<string | undefined> }[];
}

/** Every other kind of deal is stocked once somebody has asked for it, and gets this share. */
const OTHER_KINDS = 1 / 4;

/** Casual deals found ahead of time. Each comes from a fresh random number. */
export class Stock {
  private readonly shelves = new Map<string, Shelf>();
  private readonly size: number;

  /** `size` is how many to keep of the usual order: Yukon, of any difficulty. */
  constructor(size: number) {
    this.size = size;
    this.shelfFor({ rules: 'yukon' }, size);
  }

  /** A deal that nobody has had. */
  take(order: DealOrder, asker?: string): WinnableDeal | undefined {
    const shelf = this.shelfOf(order);
    const deal = shelf?.deals.shift();
    if (!shelf || !deal) return undefined;
    if (shelf.dealt.push({ deal, askers: new Set([asker]) }) > shelf.size) shelf.dealt.shift();
    return deal;
  }

  /** A recent deal that only others have had. In a rush, that is better than an unproved shuffle. */
  share(order: DealOrder, asker?: string): WinnableDeal | undefined {
    const dealt = this.shelfOf(order)?.dealt ?? [];
    const next = dealt.find(({ askers }) => !askers.has(asker));
    if (!next) return undefined;
    next.askers.add(asker);
    dealt.push(...dealt.splice(dealt.indexOf(next), 1));
    return next.deal;
  }

  /** Adds one deal to the emptiest shelf. False if all are full, or if `find` gave none. */
  async refill(find: (order: DealOrder) => Promise<WinnableDeal | undefined>): Promise<boolean> {
    const [shelf] = [...this.shelves.values()]
      .filter(({ deals, size }) => deals.length < size)
      .sort((a, b) => a.deals.length / a.size - b.deals.length / b.size);
    if (!shelf) return false;
    const found = await find({ ...shelf.kind, from: BigInt(randomInt(Number(SHORT_DEALS))) + 1n });
    if (found) shelf.deals.push(found);
    return found !== undefined;
  }

  /** Undefined for an order with a secret number, such as a daily's. */
  private shelfOf({ from, ...kind }: DealOrder): Shelf | undefined {
    if (from > SHORT_DEALS) return undefined;
    return this.shelfFor(kind, Math.ceil(this.size * OTHER_KINDS));
  }

  private shelfFor(kind: Kind, size: number): Shelf {
    const key = `${kind.rules} ${kind.difficulty ?? 'any'}`;
    const shelf = this.shelves.get(key) ?? { kind, size, deals: [], dealt: [] };
    this.shelves.set(key, shelf);
    return shelf;
  }
}
