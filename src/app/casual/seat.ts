import { refuse } from '../call.ts';
import { button } from '../controls.ts';
import { type Game, isOver } from '../play/game.ts';
import type { Seat, Sitting } from '../play/seat.ts';
import {
  type Caller,
  type Casual,
  type Player,
  playerKey,
  players,
  readPlayer,
  touch,
  withFocus,
} from '../players/player.ts';
import { countWin, NO_GAMES } from '../players/tally.ts';
import { keepFinished, readFinished } from '../play/finished.ts';
import { casualFrame } from './frame.ts';

const NO_GAME = refuse('You have no game here yet. ', { code: '/yukon new' }, ' deals one.');

export function casualSeat(caller: Caller): Seat {
  return {
    empty: { refusal: { ...NO_GAME.refusal, controls: [[button('New game', 'run', 'new')]] } },

    async peek() {
      const { casual, settings } = await readPlayer(caller);
      return casual && { game: casual.game, settings };
    },

    async update(decide) {
      const done = await players(caller).update(playerKey(caller), (player) => {
        if (!player?.casual) return { result: undefined };
        const step = decide({ game: player.casual.game, settings: player.settings });
        const played = step.game ? withGame(player, player.casual, step.game) : player;
        const next = step.passive ? played : withFocus(played, caller.place.channel, undefined);
        const casual = next.casual ?? player.casual;
        return { save: next === player ? undefined : next, result: { next, casual, step } };
      });
      return (
        done && {
          sitting: await casualSitting(caller, done.next, done.casual),
          result: done.step.result,
        }
      );
    },

    async movedTo(channel) {
      await touch(caller, channel, undefined);
    },
  };
}

export async function casualSitting(
  caller: Caller,
  player: Player,
  { game, challenge }: Casual,
): Promise<Sitting> {
  if (isOver(game)) await keepFinished(caller, caller.place, { game, user: caller.user });
  const rival = challenge ? await readFinished(caller, caller.place, challenge) : undefined;
  return { game, settings: player.settings, frame: casualFrame(caller.user, player, game, rival) };
}

/** A game and the stats that it changes are saved as one. It is played from its first move. */
function withGame(player: Player, casual: Casual, game: Game): Player {
  const { rules } = game.history;
  const counted = casual.counted || game.history.turns.length > 0 || game.gaveUp;
  const before = player.tallies[rules] ?? NO_GAMES;
  const tally = { ...before, played: before.played + Number(counted && !casual.counted) };
  return {
    ...player,
    casual: { ...casual, game, counted },
    tallies: { ...player.tallies, [rules]: countWin(tally, casual.game, game, 'moves') },
    touchedAt: game.touchedAt,
  };
}
