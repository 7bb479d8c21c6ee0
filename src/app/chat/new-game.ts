import type { RulesName } from '../../engine/rules.ts';
import { findGame, previousGame } from '../casual/earlier-games.ts';
import { leftGame, type LeftGame, startCasualGame, type StartOptions } from '../casual/start.ts';
import { summariesOf } from '../casual/summary.ts';
import { LEVELS } from '../contract/commands.ts';
import type { Control } from '../contract/view.ts';
import { readPlayer } from '../players/player.ts';
import { button } from '../reading/controls.ts';
import { labelOf, openGame } from '../records/game.ts';
import { dealTo, missedProof, type Order } from '../referee/dealer.ts';
import type { Deal } from '../referee/game.ts';
import { gameListView, wouldDropView } from '../views/game-list.ts';
import { type Call, decline, type Handled, tell } from './call.ts';
import { collapse, sendBoard } from './delivery.ts';
import { speakToCaller } from './language.ts';
import { object, showGame } from './play.ts';

interface Start extends StartOptions {
  readonly note?: string;
  /** Makes the button that asks again, with leave to push that game out. */
  readonly goAhead: (label: string, dropping: string) => Control;
}

export async function orderGame(call: Call, order: Order, options?: StartOptions): Handled {
  const deal = await dealTo(call, order);
  const what = order.number === undefined ? (order.level ?? 'rated') : String(order.number);
  return startGame(call, deal, {
    ...options,
    level: order.level,
    note: missedProof(order, deal) ? call.words.casual.unproved : undefined,
    goAhead: (label, dropping) => button(label, 'deal-over', dropping, order.rules, what),
  });
}

/** The answer to being asked about an unfinished game. `what` is a level or a deal's number. */
export function orderOver(call: Call, dropping: string, rules: RulesName, what: string): Handled {
  const level = LEVELS.find((each) => each === what);
  const number = /^\d/.test(what) ? BigInt(what) : undefined;
  return orderGame(call, { rules, level, number }, { dropping });
}

export async function startGame(call: Call, deal: Deal, start: Start): Handled {
  const { note, goAhead, ...options } = start;
  const { casual } = call.words;
  const started = await startCasualGame(call, deal, options);
  switch (started.status) {
    case 'out-of-date':
      return showCurrent(call);
    case 'taken':
      return goBackTo(call, started.id, casual.challenge.alreadyTaken);
    case 'would-drop': {
      const { game } = started;
      return decline(
        wouldDropView(call.words, call.user, game, (label) => goAhead(label, game.id)),
      );
    }
    case 'started': {
      const said = note ?? (started.left?.hasMoves ? casual.setAside : undefined);
      await sendBoard(call, started.outcome, { note: said === undefined ? undefined : [said] });
      return putAway(call, started.left);
    }
  }
}

/** The New deal button: another game like the one on its board. */
export async function dealNext(call: Call, after: string): Handled {
  const { casual } = await readPlayer(call);
  const game = casual && openGame(casual);
  if (game?.id !== after) return showCurrent(call);
  return orderGame(call, { rules: game.history.rules, level: casual?.level }, { after });
}

/** The Previous game button, on the board of the game `from`. */
export async function goBack(call: Call, from: string): Handled {
  const player = await readPlayer(call);
  const previous = previousGame(player);
  const id = previous && labelOf(previous)?.id;
  const isCurrent = player.casual && labelOf(player.casual)?.id === from;
  return isCurrent && id !== undefined ? goBackTo(call, id) : showCurrent(call);
}

/** Makes one of the caller's games the current one, and shows it. */
export async function goBackTo(call: Call, game: string, note?: string): Handled {
  const player = await readPlayer(call);
  const wanted = findGame(player, game);
  if (!wanted) return decline(call.words.casual.noLongerKept);
  const extras = { note: note === undefined ? undefined : [note] };
  const declined = await showGame(call, { kind: 'casual', game }, extras);
  return declined ?? putAway(call, wanted === player.casual ? undefined : leftGame(player));
}

export async function listGames(call: Call): Handled {
  const games = summariesOf(await readPlayer(call));
  if (games.length === 0) return object(call, { code: 'no-casual-game' });
  return tell(call, gameListView(call.words, call.user, games));
}

/** Answers a click on someone else's board with an offer of the same cards. */
export async function offerSameDeal(call: Call, owner: string, id: string): Handled {
  await speakToCaller(call);
  const { casual, buttons } = call.words;
  const stored = findGame(await readPlayer({ ...call, user: owner }), id);
  const game = stored && openGame(stored);
  if (!game) {
    const controls = [[button(buttons.newGame, 'run', 'new')]];
    return decline({ lines: [[casual.notYours]], controls });
  }
  return decline({
    lines: [casual.tryItYourself(owner, game.deal)],
    controls: [[button(buttons.playThisDeal, 'deal', game.deal, game.history.rules)]],
  });
}

function showCurrent(call: Call): Handled {
  return showGame(call, { kind: 'casual' }, { note: [call.words.casual.alreadyDealt] });
}

async function putAway(call: Call, left: LeftGame | undefined): Promise<undefined> {
  if (left)
    await collapse(call, left.message, call.words.casual.leftAside(call.user), left.revision);
}
