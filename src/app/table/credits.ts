import { moments } from '../../engine/history.ts';
import type { Line } from '../contract/view.ts';
import { type Call, tell } from '../core/call.ts';
import type { Game } from '../core/stored-game.ts';
import { finishedRef, type Movers, openFinished } from '../play/finished.ts';
import type { ButtonOffer } from '../play/offers.ts';
import { type Handled, refuse } from '../play/reply.ts';
import { nameOf } from '../play/views/facts.ts';
import { button } from '../reading/controls.ts';
import type { Words } from '../words/index.ts';

/** `user` is left out for a player who asked to be forgotten. */
export interface Credit {
  readonly user?: string;
  readonly moves: number;
}

export function userOf(mover: Movers[number] | null | undefined): string | undefined {
  return typeof mover === 'string' ? mover : undefined;
}

/** A table's players, by moves made. */
export function creditsOf(game: Game, movers: Movers): Credit[] {
  const counts = moments(game.history).map((moment) => moment.moveCount);
  const made = new Map<Movers[number], number>();
  for (const [turn, mover] of movers.slice(0, game.history.cursor).entries()) {
    made.set(mover, (made.get(mover) ?? 0) + (counts[turn + 1] ?? 0) - (counts[turn] ?? 0));
  }
  return [...made]
    .map(([mover, moves]) => ({ user: userOf(mover), moves }))
    .sort((a, b) => b.moves - a.moves);
}

/** As many as a message has room for. */
const NAMES_A_MESSAGE = 25;

/** Names a table's players after the first `skipped`. `more` leads to those that do not fit. */
export function creditsPage(
  words: Words,
  game: string,
  credits: readonly Credit[],
  skipped: number,
): { readonly line: Line; readonly more: readonly ButtonOffer[] } {
  const end = skipped + NAMES_A_MESSAGE;
  const named = credits
    .slice(skipped, end)
    .map(({ user, moves }) => ({ name: nameOf(words, user), moves }));
  const others = credits.length - end;
  return {
    line: words.table.credits(named, others),
    more: others > 0 ? [button(words.buttons.whoElse, 'credits', game, String(end))] : [],
  };
}

export async function showCredits(call: Call, id: string, skipped: number): Handled {
  const { words } = call;
  const finished = openFinished(await call.records.get(finishedRef(call, id)));
  if (!finished?.movers) return refuse(words.casual.noLongerKept);
  const credits = creditsOf(finished.game, finished.movers);
  if (skipped >= credits.length) return refuse(words.table.noMoreCredits);
  const { line, more } = creditsPage(words, id, credits, skipped);
  return tell(call, {
    lines: [[{ bold: words.table.moreCredits }], line],
    controls: more.map((control) => [control]),
  });
}
