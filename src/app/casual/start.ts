import type { RulesName } from '../../engine/rules.ts';
import { LEVELS } from '../contract/commands.ts';
import type { Context } from '../core/context.ts';
import { type Casual, type Player, playerRef } from '../core/player.ts';
import { randomId } from '../core/services.ts';
import { labelOf, openGame } from '../core/stored-game.ts';
import { readGame } from '../play/act.ts';
import { dealTo, fellBackToShuffle, type Order } from '../play/dealer.ts';
import { saveFocus } from '../play/focus.ts';
import { type Deal, newGame } from '../play/game.ts';
import { type ButtonOffer, withUseCase } from '../play/offers.ts';
import { ask, refuseFor, type Reply, showGame } from '../play/reply.ts';
import { dealTitle } from '../play/views/scene.ts';
import { button } from '../reading/controls.ts';
import {
  CURRENT_GAME,
  findGame,
  GAMES_KEPT,
  gamesOf,
  isUnderWay,
  leftBoard,
  nextToGo,
  switchTo,
} from './earlier-games.ts';
import { type GameSummary, summaryOf } from './game-list.ts';
import { answerOldBoard, goBackTo } from './switching.ts';

export interface StartOptions extends Pick<Casual, 'level' | 'challenge' | 'target' | 'takenIn'> {
  /** Deal only if this is still the current game, so that a double tap deals once. */
  readonly after?: string;
  /** The unfinished game that the player has agreed to lose. */
  readonly dropping?: string;
}

interface Start extends StartOptions {
  readonly note?: string;
  /** Makes the offer that asks again, with leave to push that game out. */
  readonly goAhead: (label: string, dropping: string) => ButtonOffer;
}

type NotStarted =
  /** The button that asked for it has been used already. */
  | { readonly status: 'out-of-date' }
  /** The player has this challenge among their games. */
  | { readonly status: 'taken'; readonly id: string }
  | { readonly status: 'would-drop'; readonly game: GameSummary };

export async function orderGame(
  context: Context,
  order: Order,
  options?: StartOptions,
): Promise<Reply> {
  const deal = await dealTo(context, order);
  const { rules, number, level } = order;
  const what = number === undefined ? (level ?? 'rated') : String(number);
  return startGame(context, deal, {
    ...options,
    level,
    note: fellBackToShuffle(order, deal) ? context.words.casual.unproved : undefined,
    goAhead: (label, dropping) =>
      withUseCase(button(label, 'deal-over', dropping, rules, what), (later) =>
        orderOver(later, dropping, rules, what),
      ),
  });
}

/** The answer to being asked about an unfinished game. `what` is a level or a deal's number. */
export function orderOver(
  context: Context,
  dropping: string,
  rules: RulesName,
  what: string,
): Promise<Reply> {
  const level = LEVELS.find((each) => each === what);
  const number = /^\d/.test(what) ? BigInt(what) : undefined;
  return orderGame(context, { rules, level, number }, { dropping });
}

/** New deal: another game like the one on its board. */
export async function dealNext(context: Context, after: string): Promise<Reply> {
  const { casual } = context.player();
  const game = casual && openGame(casual);
  if (game?.id !== after) return answerOldBoard(context, after);
  return orderGame(context, { rules: game.history.rules, level: casual?.level }, { after });
}

export async function startGame(context: Context, deal: Deal, start: Start): Promise<Reply> {
  const { note, goAhead, after, dropping, ...extras } = start;
  const { words, user } = context;
  const automatic = context.settings.automatic === 'on';
  const game = newGame(deal, { id: randomId(context), now: context.now(), automatic });
  const ref = playerRef(context);
  const saved = await context.records.transact([ref], (records) => {
    const player = records.get(ref);
    const obstacle = obstacleTo(player, { after, dropping, ...extras });
    if (obstacle) return obstacle;
    records.save(ref, switchTo(player, { game, counted: false, ...extras }, nextToGo(player)));
    saveFocus(context, records, CURRENT_GAME);
    return { status: 'started', before: player.casual } as const;
  });

  switch (saved.status) {
    case 'out-of-date':
      return showGame(context, CURRENT_GAME, words.casual.alreadyDealt);
    case 'taken':
      return goBackTo(context, saved.id, words.casual.challenge.alreadyTaken);
    case 'would-drop': {
      const { id, rules, deal: number, moveCount } = saved.game;
      const title = dealTitle(words, rules, number);
      return ask(context, words.casual.wouldDrop(GAMES_KEPT, title, moveCount), [
        { ...goAhead(words.buttons.dealAnyway, id), style: 'danger' },
        button(title, 'game', user, id),
      ]);
    }
    case 'started': {
      const left = leftBoard(context, saved.before);
      const board = await readGame(context, { ...CURRENT_GAME, game: game.id });
      if ('code' in board) return refuseFor(context, board);
      const { helpedBefore, setAside } = words.casual;
      const notes = [
        note,
        board.assisted && helpedBefore,
        left && saved.before?.counted && setAside,
      ];
      const said = notes.find((each) => typeof each === 'string');
      return { board, left, note: said === undefined ? undefined : [said] };
    }
  }
}

function obstacleTo(player: Player, options: StartOptions): NotStarted | undefined {
  const { after, dropping, challenge } = options;
  const taken = gamesOf(player).find(
    (casual) => challenge !== undefined && casual.challenge === challenge && openGame(casual),
  );
  const takenId = taken && labelOf(taken)?.id;
  if (takenId !== undefined) return { status: 'taken', id: takenId };

  const currentId = player.casual && labelOf(player.casual)?.id;
  const isUsed =
    (after !== undefined && after !== currentId) ||
    (dropping !== undefined && !findGame(player, dropping));
  if (isUsed) return { status: 'out-of-date' };

  const next = nextToGo(player);
  const game = next && isUnderWay(next) ? openGame(next) : undefined;
  return game && game.id !== dropping ? { status: 'would-drop', game: summaryOf(game) } : undefined;
}
