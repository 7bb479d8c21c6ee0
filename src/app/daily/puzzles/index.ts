import type { Puzzle } from '../../../solver/contract.ts';
import { type Call, rewrite, tell } from '../../core/call.ts';
import { openGame } from '../../core/stored-game.ts';
import { pressButton } from '../../play/chat.ts';
import { redrawBoard } from '../../play/delivery.ts';
import type { Feature } from '../../play/feature.ts';
import { type Handled, refuse } from '../../play/reply.ts';
import { solutionsView } from '../../puzzles/index.ts';
import { button } from '../../reading/controls.ts';
import { solutions } from '../days/deals.ts';
import { channels } from '../days/record.ts';
import { dailiesOf } from '../record.ts';
import { dailyRef } from '../start.ts';
import { dailyPuzzlesKind } from './kind.ts';
import { setNextPuzzle } from './next.ts';

/** The boards and solutions of a daily whose format is puzzles. */
export const dailyPuzzles = {
  kind: dailyPuzzlesKind,
  controls: {
    'daily-puzzle': async (call, channel, owner, ...values) =>
      owner === call.user
        ? pressButton(call, dailyRef(channel, values[0], dailyPuzzlesKind.name), values)
        : refuse(call.words.daily.notYours),
    async 'daily-next'(call, channel, date, after) {
      const reply = await setNextPuzzle(call, channel, date, Number(after));
      return 'board' in reply ? redrawBoard(call, reply.board) : reply;
    },
    'puzzle-solutions': showSolutions,
  },
} satisfies Feature;

/** The button carries the day's secret number, which is in no message until the day has closed. */
async function showSolutions(
  call: Call,
  channel: string,
  deal: string,
  index?: string,
  step?: string,
): Handled {
  const { words, settings } = call;
  const view = solutionsView(
    words,
    settings,
    (await puzzlesOf(call, channel, deal)) ?? [],
    { index: Number(index ?? 0), step: Number(step ?? 0) },
    (label, page) =>
      button(label, 'puzzle-solutions', channel, deal, String(page.index), String(page.step)),
  );
  if (!view) return refuse(words.puzzles.solutionsGone);
  return index === undefined ? tell(call, view) : rewrite(call, view);
}

/** A day that was posted is kept at its close. Any other lasts as long as a record still has it. */
async function puzzlesOf(call: Call, channel: string, deal: string): Promise<Puzzle[] | undefined> {
  const { records, user } = call;
  const place = { ...call.place, channel };
  const kept = await records.getOr(solutions.at({ ...place, rules: 'yukon', deal }), undefined);
  if (kept) return kept.puzzles;
  const { days = [] } = (await records.getOr(channels.at(place), undefined)) ?? {};
  const day = days.find((each) => each.deal === deal);
  if (day) return day.puzzles;
  const own = await records.getOr(dailiesOf(place, user), undefined);
  return own?.games.find((stored) => openGame(stored)?.deal === deal)?.puzzles?.set;
}
