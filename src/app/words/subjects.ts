// What several sentences of a catalogue are about, for the helpers that those sentences share.

/** How a casual game ended. `score` is moves for a win, and otherwise cards home. */
export interface Ending {
  readonly how: 'won' | 'assisted' | 'gave-up';
  readonly score: number;
}

/** Who leads a week or a month. `named` are user ids. */
export interface Champions {
  readonly named: readonly string[];
  /** How many more share the title. */
  readonly others: number;
  readonly points: number;
}

/** When the daily is posted. `days` are ISO weekday numbers, and absent for every day. */
export interface When {
  readonly time: string;
  readonly zone: string;
  readonly days?: readonly number[];
}
