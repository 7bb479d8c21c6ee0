import { endingOf } from '../casual/challenge.ts';
import type { DeckStyle } from '../contract/picture.ts';
import type { View } from '../contract/view.ts';
import { openDayOn } from '../daily/channel.ts';
import { gameOn, resultOn } from '../daily/results.ts';
import { readPlayer } from '../players/player.ts';
import { settingsOf } from '../players/space-defaults.ts';
import { button } from '../reading/controls.ts';
import { dailies } from '../records/formats.ts';
import { openGame } from '../records/game.ts';
import { dailyKey } from '../records/keys.ts';
import { readFinished } from '../referee/finished.ts';
import { isComplete } from '../referee/game.ts';
import { replayOf } from '../referee/snapshot.ts';
import { replayView } from '../views/replay.ts';
import { dealTitle } from '../views/scene.ts';
import { announce } from './announce.ts';
import { type Call, decline, type Declined, type Handled, tell } from './call.ts';
import { object } from './play.ts';

export interface ReplayOrder {
  readonly channel: string;
  readonly of: 'finished' | 'daily';
  /** A finished game's id, or a daily's date. */
  readonly id: string;
}

interface Replay {
  readonly view: View;
  /** Absent for a shared table. */
  readonly owner?: string;
}

/**
 * Its players post a replay to the channel, and anyone else gets a private showing. So does a
 * player whose boards are private, until they have `agreed` to post it.
 */
export async function showReplay(call: Call, order: ReplayOrder, agreed = false): Handled {
  const { channel, of, id } = order;
  const { deck, boards } = settingsOf(await readPlayer(call));
  const replay = await (of === 'daily' ? dailyReplay : finishedReplay)(call, order, deck);
  if ('declined' in replay) return replay;
  const { view, owner } = replay;
  if (owner !== undefined && owner !== call.user) return tell(call, view);
  if (owner !== undefined && boards === 'private' && !agreed) {
    const post = button(call.words.buttons.postToChannel, 'post-replay', channel, of, id);
    return tell(call, { ...view, controls: [[post]] });
  }
  return announce(call, view, {
    what: `replay:${id}`,
    channel,
    confirms: of === 'daily' && !agreed,
  });
}

async function finishedReplay(
  call: Call,
  { id }: ReplayOrder,
  deck: DeckStyle,
): Promise<Replay | Declined> {
  const { words } = call;
  const finished = await readFinished(call, call.place, id);
  if (!finished || !isComplete(finished.game)) return decline(words.casual.noLongerKept);
  const { game, user } = finished;
  const title = dealTitle(words, game.history.rules, game.deal);
  const ending = endingOf(game);
  const heading = user
    ? words.replay.ofPlayer(title, user, ending)
    : words.replay.ofTable(title, ending);
  const snapshots = replayOf(game.history, ending.score);
  return { view: replayView(words, snapshots, { title, deck }, heading), owner: user };
}

async function dailyReplay(
  call: Call,
  { channel, id: date }: ReplayOrder,
  deck: DeckStyle,
): Promise<Replay | Declined> {
  const { words, user } = call;
  const place = { ...call.place, channel };
  const open = await openDayOn(call, place, date);
  if (open) return decline(words.daily.replayWaits(open.closesAt));
  const record = await dailies(call).get(dailyKey(place, user));
  const stored = gameOn(record, date);
  const game = stored && openGame(stored);
  if (!game || !isComplete(game)) return object(call, { code: 'no-daily-game' });
  const isRanked = resultOn(record, date)?.status === 'won';
  const heading = (isRanked ? words.daily.replay : words.daily.unrankedReplay)(user, date);
  const snapshots = replayOf(game.history, game.win?.spent);
  const caption = { title: words.daily.title(date), deck };
  return { view: replayView(words, snapshots, caption, heading), owner: user };
}
