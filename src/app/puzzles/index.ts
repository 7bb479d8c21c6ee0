export {
  puzzleGame,
  puzzleSchema,
  tryFrame,
  tryRules,
  tryState,
  type TryState,
  type Verdict,
  verdictOf,
  withPuzzle,
} from './try.ts';
