import { type Call, type Handled, randomId, refuse } from '../call.ts';
import type { Line } from '../contract/view.ts';
import { button } from '../controls.ts';
import { dealTo, missedProof, type Order } from '../play/dealer.ts';
import { collapse, sendBoard, showGame } from '../play/delivery.ts';
import { type Deal, type Game, isOver, newGame } from '../play/game.ts';
import {
  type Casual,
  NEW_PLAYER,
  type Player,
  playerKey,
  players,
  readPlayer,
  withFocus,
} from '../players/player.ts';
import { casualSeat, casualSitting } from './seat.ts';

const UNPROVED: Line = ["I couldn't check this deal in time, so it may not be winnable."];
const ALREADY_DEALT: Line = ['That board was out of date. Here is your current game.'];

interface Start extends Pick<Casual, 'level' | 'challenge'> {
  readonly note?: Line;
  /** Deal only if this is still the current game, so that a double click deals once. */
  readonly replacing?: string;
}

export async function orderGame(call: Call, order: Order, replacing?: string): Handled {
  const deal = await dealTo(call, order);
  const note = missedProof(order, deal) ? UNPROVED : undefined;
  return startGame(call, deal, { level: order.level, note, replacing });
}

export function startGame(call: Call, deal: Deal, { note, replacing, ...extras }: Start): Handled {
  const [id, now] = [randomId(call), call.now()];
  return switchGame(call, note, ({ casual, settings }) => {
    if (replacing !== undefined && casual?.game.id !== replacing) return undefined;
    const automatic = settings.automatic === 'on';
    const game = newGame(deal, { id, now, automatic, after: casual?.game });
    return { game, counted: false, ...extras };
  });
}

/** The New deal button: another game like the one on the board. */
export async function nextGame(call: Call, gameId: string): Handled {
  const { casual } = await readPlayer(call);
  if (casual?.game.id !== gameId) return showGame(call, casualSeat(call), { note: ALREADY_DEALT });
  return orderGame(call, { rules: casual.game.history.rules, level: casual.level }, gameId);
}

export function previousGame(call: Call, gameId: string): Handled {
  const touchedAt = call.now();
  return switchGame(call, ['Welcome back to this game.'], ({ casual, setAside }) => {
    if (!setAside || casual?.game.id !== gameId) return undefined;
    const revision = casual.game.revision + 1;
    return { ...setAside, game: { ...setAside.game, revision, touchedAt, message: undefined } };
  });
}

/** Answers a click on someone else's board with an offer of the same cards. */
export async function offerSameDeal(call: Call, owner: string, gameId: string): Handled {
  const { casual, setAside } = await readPlayer({ ...call, user: owner });
  const game = [casual?.game, setAside?.game].find((candidate) => candidate?.id === gameId);
  if (!game) {
    const { refusal } = refuse("That board isn't yours, but you can have a game of your own.");
    return { refusal: { ...refusal, controls: [[button('New game', 'run', 'new')]] } };
  }
  return {
    refusal: {
      lines: [['That is ', { user: owner }, `'s game. Want to try deal ${game.deal} yourself?`]],
      controls: [[button('Play this deal', 'deal', game.deal, game.history.rules)]],
    },
  };
}

/** Makes another game the current one, and sets aside the old one if there is play in it. */
async function switchGame(
  call: Call,
  note: Line | undefined,
  choose: (player: Player) => Casual | undefined,
): Handled {
  const switched = await players(call).update(playerKey(call), (player = NEW_PLAYER) => {
    const casual = choose(player);
    if (!casual) return { result: undefined };
    const old = player.casual && !isOver(player.casual.game) ? player.casual : undefined;
    const earlier = player.setAside?.game.id === casual.game.id ? undefined : player.setAside;
    // An untouched deal never pushes out a game with moves in it.
    const setAside = old?.counted ? old : (earlier ?? old);
    const next = { ...player, casual, setAside, touchedAt: casual.game.touchedAt };
    const save = withFocus(next, call.place.channel, undefined);
    const dropped = earlier?.counted && earlier !== setAside ? earlier.game : undefined;
    return { save, result: { player: save, casual, old, dropped } };
  });
  const seat = casualSeat(call);
  if (!switched) return showGame(call, seat, { note: ALREADY_DEALT });

  const { player, casual, old, dropped } = switched;
  const sitting = await casualSitting(call, player, casual);
  await sendBoard(call, seat, sitting, {
    note: note ?? (old?.counted ? setAsideNote(dropped) : undefined),
  });
  await collapse(call, old?.game.message, sitting);
  return undefined;
}

function setAsideNote(dropped?: Game): Line {
  const instead = dropped ? `, in place of deal ${dropped.deal}` : '';
  return [`Your unfinished game is set aside${instead}. Previous game brings it back.`];
}
