import { type Casual, type Player, playerRef, players } from '../core/player.ts';
import { type Game, openGame, withGame } from '../core/stored-game.ts';
import { countWin, NO_GAMES } from '../core/tally.ts';
import { keepFinished } from '../play/finished.ts';
import { isOver } from '../play/game.ts';
import { hadHelpWith } from '../play/helped-deals.ts';
import type { GameKind } from '../play/kind.ts';
import { type Outcome, stateOf } from '../play/outcome.ts';
import { CURRENT_GAME, findGame, previousGame, switchTo } from './earlier-games.ts';
import { casualFrame } from './frame.ts';
import { noteEnding } from './invitation.ts';
import { type Rival, rivalOf, withTarget } from './rival.ts';

export interface CasualOutcome extends Outcome {
  readonly user: string;
  readonly deal: string;
  /** An unfinished game is set aside. */
  readonly hasPrevious: boolean;
  readonly rival?: Rival;
}

export const casualKind: GameKind<CasualOutcome> = {
  name: CURRENT_GAME.kind,
  storedIn: players,
  objections: { missing: { code: 'no-casual-game' }, damaged: { code: 'damaged-casual-game' } },
  countsAccuracy: true,
  typedMoveFallback: 'own',
  recordsFor: (context) => [playerRef(context)],
  frame: casualFrame,

  find(context, records, { game: id }) {
    const ref = playerRef(context);
    const player = records.get(ref);
    const casual = (id === undefined ? undefined : findGame(player, id)) ?? player.casual;
    if (!casual) return undefined;
    const isSetAside = casual !== player.casual;
    const { settings, user } = context;
    return {
      stored: withEarlierHelp(player, casual),
      isSetAside,
      houseRules: () => ({ automatic: settings.automatic === 'on', allowsFullHelp: true }),
      save(before, after) {
        const current = isSetAside ? switchTo(player, casual) : player;
        const pinned = withTarget(context, records, casual);
        records.save(ref, after === before ? current : withPlay(current, pinned, before, after));
        if (after !== before) noteEnding(context, records, casual, after);
        // On every showing, since a player's own games outlast their copies.
        if (isOver(after)) keepFinished(context, records, { game: after, user });
      },
      replace(changes) {
        const changed = (each: Casual): Casual =>
          each === casual ? { ...each, ...changes } : each;
        records.save(ref, {
          ...player,
          casual: player.casual && changed(player.casual),
          earlier: player.earlier.map(changed),
        });
      },
      describe: (game) => ({
        ref: CURRENT_GAME,
        settings,
        audience: settings.boards,
        message: casual.message,
        user,
        deal: game.deal,
        hasPrevious: previousGame(player) !== undefined,
        rival: rivalOf(context, records, casual, game),
        ...stateOf(game, 'moves'),
      }),
    };
  },
};

/** Help with a deal marks every unwon game of it as assisted, even one that was dealt earlier. */
function withEarlierHelp(player: Player, casual: Casual): Casual {
  const game = player.helpedDeals && openGame(casual);
  if (!game || game.assisted || game.win || !hadHelpWith(player, game.history.rules, game.deal))
    return casual;
  return { ...casual, game: { ...game, assisted: true } };
}

/** A game and the totals that it changes are saved as one. It counts as played from its first move. */
function withPlay(player: Player, stored: Casual, before: Game, game: Game): Player {
  const { rules } = game.history;
  const counted = stored.counted || game.history.turns.length > 0 || game.gaveUp;
  const sofar = player.tallies[rules] ?? NO_GAMES;
  const tally = { ...sofar, played: sofar.played + Number(counted && !stored.counted) };
  return {
    ...player,
    casual: withGame({ ...stored, counted }, game),
    tallies: { ...player.tallies, [rules]: countWin(tally, before, game, 'moves') },
    touchedAt: Math.max(player.touchedAt, game.touchedAt),
  };
}
