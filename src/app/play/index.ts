import { rewrite } from '../core/call.ts';
import { typeMoves } from './chat.ts';
import type { Feature } from './feature.ts';
import { finishedGames } from './finished.ts';
import { lastTouched } from './focus.ts';
import { passes } from './passes.ts';
import { replayFinished } from './replays.ts';
import { showGame } from './reply.ts';

/** What serves every kind of game. */
export const play = {
  commands: {
    move: (call, { moves = '' }) => typeMoves(call, moves),
    board: async (call) => showGame(call, (await lastTouched(call)).ref),
  },
  controls: {
    cancel: (call) => rewrite(call, call.words.casual.nothingChanged),
    replay: (call, id) => replayFinished(call, call.place.channel, id),
  },
  records: [passes, finishedGames],
} satisfies Feature;
