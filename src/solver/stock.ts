import { randomInt } from 'node:crypto';
import { type DealOrder, SHORT_DEALS, type WinnableDeal } from './contract.ts';

type Kind = Omit<DealOrder, 'from'>;

interface Shelf {
  readonly kind: Kind;
  readonly size: number;
  readonly deals: WinnableDeal[];
}

/** Every other kind of deal is stocked once somebody has asked for it, and gets this share. */
const OTHER_KINDS = 1 / 4;

/** Casual deals found ahead of time. Each comes from a fresh random number and is dealt once. */
export class Stock {
  private readonly shelves = new Map<string, Shelf>();
  private readonly size: number;

  /** `size` is how many to keep of the usual order: Yukon, of any difficulty. */
  constructor(size: number) {
    this.size = size;
    this.shelfFor({ rules: 'yukon' }, size);
  }

  take({ from, ...kind }: DealOrder): WinnableDeal | undefined {
    if (from > SHORT_DEALS) return undefined;
    return this.shelfFor(kind, Math.ceil(this.size * OTHER_KINDS)).deals.shift();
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

  private shelfFor(kind: Kind, size: number): Shelf {
    const key = `${kind.rules} ${kind.difficulty ?? 'any'}`;
    const shelf = this.shelves.get(key) ?? { kind, size, deals: [] };
    this.shelves.set(key, shelf);
    return shelf;
  }
}
