import type { RulesName } from '../../engine/rules.ts';
import { findGame } from '../casual/earlier-games.ts';
import { startCasualGame, type StartOptions } from '../casual/start.ts';
import { LEVELS } from '../contract/commands.ts';
import type { Control } from '../contract/view.ts';
import { readPlayer } from '../players/player.ts';
import { button } from '../reading/controls.ts';
import { openGame } from '../records/game.ts';
import { dealTo, missedProof, type Order } from '../referee/dealer.ts';
import type { Deal } from '../referee/game.ts';
import { wouldDropView } from '../views/game-list.ts';
import { type Call, decline, type Handled } from './call.ts';
import { goBackTo, showSwitch } from './earlier-games.ts';
import { readAndSpeak, speakToCaller } from './language.ts';
import { showGame } from './play.ts';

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
      const { outcome } = started;
      return showSwitch(
        call,
        outcome,
        note ?? (outcome.left?.hasMoves ? casual.setAside : undefined),
      );
    }
  }
}

/** The New deal button: another game like the one on its board. */
export async function dealNext(call: Call, after: string): Handled {
  const { casual } = await readAndSpeak(call);
  const game = casual && openGame(casual);
  if (game?.id !== after) return showCurrent(call);
  return orderGame(call, { rules: game.history.rules, level: casual?.level }, { after });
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
  return showGame(call, { kind: 'casual' }, (outcome) =>
    showSwitch(call, outcome, call.words.casual.alreadyDealt),
  );
}
