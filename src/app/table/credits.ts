import { moments } from '../../engine/history.ts';
import { type Call, type Handled, refuse, tell } from '../call.ts';
import type { Control, Line } from '../contract/view.ts';
import { button } from '../controls.ts';
import { NO_LONGER_KEPT, readFinished } from '../play/finished.ts';
import { count, joinParts, nameOf } from '../old-words.ts';
import type { Table } from './table.ts';

/** As many as a message has room for. */
const NAMES_A_MESSAGE = 25;

type Played = Pick<Table, 'game' | 'movers'>;

export interface Credits {
  readonly line: Line;
  /** Leads to the players that the line has no room for. Empty if there are none. */
  readonly more: readonly Control[];
}

/** Names a table's players by moves made, passing over the first `skipped`. */
export function creditsOf(played: Played, skipped = 0): Credits {
  const ranked = movesByPlayer(played);
  const end = skipped + NAMES_A_MESSAGE;
  const named = joinParts(
    ranked.slice(skipped, end).map(([mover, moves]) => [nameOf(mover), ` ${count(moves, 'move')}`]),
    ', ',
  );
  const others = ranked.length - end;
  if (others <= 0) return { line: named, more: [] };
  return {
    line: [...named, ` and ${count(others, 'other')}`],
    more: [button('Who else played?', 'credits', played.game.id, String(end))],
  };
}

export async function showCredits(call: Call, id: string, skipped: number): Handled {
  const finished = await readFinished(call, call.place, id);
  if (!finished?.movers) return NO_LONGER_KEPT;
  const { line, more } = creditsOf({ game: finished.game, movers: finished.movers }, skipped);
  if (line.length === 0) return refuse('That was everyone.');
  return tell(call, {
    lines: [[{ bold: 'Also at the table' }], line],
    controls: more.map((control) => [control]),
  });
}

function movesByPlayer({ game, movers }: Played): [mover: string | number, moves: number][] {
  const counts = moments(game.history).map((moment) => moment.moveCount);
  const made = new Map<string | number, number>();
  for (const [turn, mover] of movers.slice(0, game.history.cursor).entries()) {
    made.set(mover, (made.get(mover) ?? 0) + (counts[turn + 1] ?? 0) - (counts[turn] ?? 0));
  }
  return [...made].sort(([, a], [, b]) => b - a);
}
