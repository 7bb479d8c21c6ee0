// Yukon once more, sharing no code with the engine, so that the bot is not its own judge.

const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
const SIGNS: Record<string, string> = { C: '♣', D: '♦', H: '♥', S: '♠' };

/** Cards are written as on buttons, such as `10♦`. Those that are in no column are home. */
type Layout = { down: string[]; up: string[] }[];

export interface Game {
  /** The deal, then the layout after each move. */
  readonly layouts: readonly Layout[];
  readonly moves: number;
  /** Every move made, undone ones too. Only a daily counts them. */
  readonly spent?: number;
}

const rankOf = (card: string) => RANKS.indexOf(card.slice(0, -1));
const isRed = (card: string) => /[♦♥]/.test(card);
const fits = (card: string, under: string) =>
  rankOf(card) + 1 === rankOf(under) && isRed(card) !== isRed(under);
const cardsIn = (layout: Layout) => layout.flatMap(({ down, up }) => [...down, ...up]);
const isNextHome = (layout: Layout, card: string) =>
  !cardsIn(layout).some((other) => other.at(-1) === card.at(-1) && rankOf(other) < rankOf(card));

/** `position` is written as in test/fixtures/deals.tsv. */
export function begin(position: string, countsUndone = false): Game {
  const cards = (column: string, pattern: RegExp) =>
    (column.match(pattern) ?? [])
      .map((card) => card.toUpperCase())
      .map(([rank, suit]) => rank!.replace('T', '10') + SIGNS[suit!]);
  const layout = position
    .split(' / ')
    .map((column) => ({ down: cards(column, /\w[cdhs]/g), up: cards(column, /\w[CDHS]/g) }));
  return { layouts: [sendSafeCardsHome(layout)], moves: 0, spent: countsUndone ? 0 : undefined };
}

/** Which of Undo and Redo would do something. */
export function retraces({ layouts, moves }: Game): string[] {
  return [...(moves > 0 ? ['Undo'] : []), ...(moves < layouts.length - 1 ? ['Redo'] : [])];
}

/** `7♥ → 8♠`, from a label such as `3️⃣ 7♥ → 8♠ ⭐`. */
export function moveIn(label: string): string | undefined {
  return /\w+[♣♦♥♠] → [^ ]+/.exec(label)?.[0];
}

/** What pressing the button with this label must do. */
export function press({ layouts, moves, spent: before }: Game, label: string): Game {
  const spent = before === undefined ? undefined : before + 1;
  if (label === 'Undo') return { layouts, moves: moves - 1, spent: before };
  if (label === 'Redo') return { layouts, moves: moves + 1, spent };
  const [card, target] = moveIn(label)!.split(' → ') as [string, string];
  const next = sendSafeCardsHome(move(layouts[moves]!, card, target));
  return { layouts: [...layouts.slice(0, moves + 1), next], moves: moves + 1, spent };
}

/** The game in the words of the bot's text board. */
export function describe({ layouts, moves, spent }: Game): string {
  const columns = layouts[moves]!.map(({ down, up }, index) => {
    const cards = down.length > 0 ? [`(${down.length} hidden)`, ...up] : up;
    return `${index + 1}: ${cards.join(' ') || 'empty'}`;
  });
  return [`Moves: ${spent ?? moves}`, ...columns].join('\n');
}

function move(before: Layout, card: string, target: string): Layout {
  const layout = structuredClone(before);
  const from = layout.find(({ up }) => up.includes(card))!;
  const to = layout.find(({ up }) => (up.at(-1) ?? 'empty') === target);
  const isLegal = to
    ? to !== from && (target === 'empty' ? card.startsWith('K') : fits(card, target))
    : target === 'home' && from.up.at(-1) === card && isNextHome(layout, card);
  if (!isLegal) throw new Error(`${card} → ${target} is not a legal move`);
  const lifted = from.up.splice(from.up.indexOf(card));
  to?.up.push(...lifted);
  if (from.up.length === 0) from.up = from.down.splice(-1);
  return layout;
}

function sendSafeCardsHome(layout: Layout): Layout {
  const safe = layout
    .flatMap(({ up }) => up.slice(-1))
    .find(
      (card) => isNextHome(layout, card) && !cardsIn(layout).some((other) => fits(other, card)),
    );
  return safe ? sendSafeCardsHome(move(layout, safe, 'home')) : layout;
}
