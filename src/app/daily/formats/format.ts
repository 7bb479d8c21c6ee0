import type { Scene, Standing } from '../../contract/picture.ts';
import type { Control, Line } from '../../contract/view.ts';
import type { Game } from '../../core/stored-game.ts';
import type { Words } from '../../words/index.ts';
import type { Day } from '../days/record.ts';
import type { RankedDay } from '../post/recap.ts';
import type { DailyGame, DailyRecord } from '../record.ts';
import type { Result } from '../result.ts';
import type { Ranking } from '../standings/records.ts';
import { dealFormat } from './deal.ts';
import { puzzlesFormat } from './puzzles.ts';

/** What differs between a day of one deal and a day of puzzles, apart from their boards and points. */
export interface Format {
  /** The name of the `GameKind` that plays it. */
  readonly kind: string;
  /** `damaged` is the player's game of that day, if that is being replaced. */
  newGame(
    day: Day,
    start: { id: string; now: number; automatic: boolean },
    damaged?: DailyGame,
  ): Pick<DailyGame, 'puzzles'> & { game: Game };
  resultOf(stored: DailyGame, game: Game, earlier?: Result): Result;
  /** Counts a game in the player's stats. Without `before`, it has just begun. */
  withTally(record: DailyRecord, game: Game, before?: Game): DailyRecord;

  /** The post's heading, the facts that follow it, and how an open day is played. */
  heading(words: Words, day: Day): { readonly title: string; readonly facts: readonly string[] };
  invitation(words: Words, day: Day): Line[];
  opening(words: Words, day: Day): Omit<Scene, 'deck'>;
  /** The ways to learn from a day that has closed. */
  solutionButtons(words: Words, channel: string, day: Day): Control[];
  /** How a closed day went. `date` is absent if it was yesterday. */
  recap(words: Words, closed: RankedDay, date: string | undefined): Line;
  highlight?(words: Words, ranking: Ranking): Line | undefined;

  /** A result in a line of the standings, in their picture, and as its player shares it. */
  listed(words: Words, result: Result, isOpen: boolean): string[];
  pictured(words: Words, result: Result): Pick<Standing, 'score' | 'assisted'>;
  shared(words: Words, user: string, result: Result): Line[];
}

/** Takes a day, a player's game of it, or their result. */
export function formatOf({ puzzles }: { readonly puzzles?: unknown }): Format {
  return puzzles ? puzzlesFormat : dealFormat;
}
