import { transact } from '../../store/transaction.ts';
import { playerIn, seenAt } from '../players/player.ts';
import { spaceSettingsIn, withDefaults } from '../players/space-defaults.ts';
import { FORMATS } from '../records/formats.ts';
import { labelOf, openGame } from '../records/game.ts';
import { finishedKey, playerKey, spaceSettingsKey } from '../records/keys.ts';
import { type Casual, type Player } from '../records/player.ts';
import { type Deal, newGame } from '../referee/game.ts';
import { type Caller, randomId } from '../services.ts';
import { findGame, gamesOf, isUnderWay, leftGame, nextToGo, switchTo } from './earlier-games.ts';
import { type CasualOutcome, casualOutcome } from './keeper.ts';
import { type GameSummary, summaryOf } from './summary.ts';

export interface StartOptions extends Pick<Casual, 'level' | 'challenge' | 'target'> {
  /** Deal only if this is still the current game, so that a double tap deals once. */
  readonly after?: string;
  /** The unfinished game that the player has agreed to lose. */
  readonly dropping?: string;
}

type NotStarted =
  /** The button that asked for it has been used already. */
  | { readonly status: 'out-of-date' }
  /** The player has this challenge among their games. */
  | { readonly status: 'taken'; readonly id: string }
  | { readonly status: 'would-drop'; readonly game: GameSummary };

interface Started {
  readonly status: 'started';
  readonly outcome: CasualOutcome;
}

export async function startCasualGame(
  caller: Caller,
  deal: Deal,
  { after, dropping, ...extras }: StartOptions,
): Promise<NotStarted | Started> {
  const [id, now] = [randomId(caller), caller.now()];
  const { place } = caller;
  const key = playerKey(caller);
  const keys = [key, spaceSettingsKey(place)];
  if (extras.challenge !== undefined) keys.push(finishedKey(place, extras.challenge));
  const { result } = await transact<NotStarted | Started>(caller.store, keys, (records) => {
    const before = playerIn(caller, records);
    const obstacle = obstacleTo(before, { after, dropping, ...extras });
    if (obstacle) return obstacle;
    const game = newGame(deal, { id, now, automatic: before.settings.automatic === 'on' });
    const casual = { game, counted: false, ...extras };
    const switched = switchTo(before, casual, nextToGo(before));
    const defaults = spaceSettingsIn(caller, records, place);
    const player = seenAt(withDefaults(switched, defaults), now, place.channel, undefined);
    records.save(FORMATS.player, key, player);
    const outcome = casualOutcome(caller, { player, casual, game }, [], records);
    return { status: 'started', outcome: { ...outcome, left: leftGame(before.casual) } };
  });
  return result;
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
