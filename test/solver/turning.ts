// A second search for puzzles. It works on the position's text, and shares no code with the product.

type Columns = string[][];

const rank = (card: string) => 'A23456789TJQK'.indexOf(card[0].toUpperCase()) + 1;
const suit = (card: string) => card[1].toUpperCase();
const isRed = (card: string) => 'DH'.includes(suit(card));
const isFaceDown = (card: string | undefined) => card !== undefined && card !== card.toUpperCase();
const fits = (card: string, onto: string) =>
  rank(onto) === rank(card) + 1 && isRed(onto) !== isRed(card);

/** Whether some line of up to `moves` moves uncovers a face-down card. */
export function canTurnWithin(position: string, moves: number): boolean {
  const columns = position.split(' / ').map((text) => (text === '-' ? [] : text.split(' ')));
  return search(columns, moves, new Map());
}

function search(columns: Columns, left: number, tried: Map<string, number>): boolean {
  if (columns.some((column) => isFaceDown(column.at(-1)))) return true;
  const key = columns.join('/');
  if (left <= (tried.get(key) ?? 0)) return false;
  tried.set(key, left);
  return successors(columns).some((next) => search(sendSafeHome(next), left - 1, tried));
}

function successors(columns: Columns): Columns[] {
  return columns.flatMap((column, from) =>
    column.flatMap((card, depth) => {
      if (isFaceDown(card)) return [];
      const rest = columns.with(from, column.slice(0, depth));
      const moved = columns.flatMap((target, to) => {
        const isLegal = target.length ? fits(card, target.at(-1)!) : rank(card) === 13;
        return to !== from && isLegal ? [rest.with(to, [...target, ...column.slice(depth)])] : [];
      });
      return depth === column.length - 1 && canGoHome(columns, card) ? [...moved, rest] : moved;
    }),
  );
}

function canGoHome(columns: Columns, card: string): boolean {
  return !columns.flat().some((other) => suit(other) === suit(card) && rank(other) < rank(card));
}

function sendSafeHome(columns: Columns): Columns {
  const from = columns.findIndex((column) => {
    const card = column.at(-1);
    if (card === undefined || isFaceDown(card) || !canGoHome(columns, card)) return false;
    return !columns.flat().some((other) => fits(other, card));
  });
  return from < 0 ? columns : sendSafeHome(columns.with(from, columns[from].slice(0, -1)));
}
