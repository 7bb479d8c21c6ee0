import { endingOf } from '../casual/challenge.ts';
import type { View } from '../contract/view.ts';
import { channelIn, openDay } from '../daily/channel.ts';
import { gameOn, resultOn } from '../daily/results.ts';
import { playerIn } from '../players/player.ts';
import { settingsOf } from '../players/space-defaults.ts';
import { button } from '../reading/controls.ts';
import { FORMATS } from '../records/formats.ts';
import { openGame } from '../records/game.ts';
import { channelKey, dailyKey, finishedKey } from '../records/keys.ts';
import type { Settings } from '../records/player.ts';
import { finishedIn } from '../referee/finished.ts';
import { isComplete } from '../referee/game.ts';
import { replayOf } from '../referee/snapshot.ts';
import { replayView } from '../views/replay.ts';
import { dealTitle } from '../views/scene.ts';
import { announce } from './announce.ts';
import { type Call, decline, type Declined, type Handled, tell } from './call.ts';
import { transactAndSpeak } from './language.ts';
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
  /** The caller's. */
  readonly settings: Settings;
}

/**
 * Its players post a replay to the channel, and anyone else gets a private showing. So does a
 * player whose boards are private, until they have `agreed` to post it.
 */
export async function showReplay(call: Call, order: ReplayOrder, agreed = false): Handled {
  const { channel, of, id } = order;
  const replay = await (of === 'daily' ? dailyReplay : finishedReplay)(call, order);
  if ('declined' in replay) return replay;
  const { view, owner, settings } = replay;
  if (owner !== undefined && owner !== call.user) return tell(call, view);
  if (owner !== undefined && settings.boards === 'private' && !agreed) {
    const post = button(call.words.buttons.postToChannel, 'post-replay', channel, of, id);
    return tell(call, { ...view, controls: [[post]] });
  }
  return announce(call, view, {
    what: `replay:${id}`,
    channel,
    confirms: of === 'daily' && !agreed,
  });
}

async function finishedReplay(call: Call, { id }: ReplayOrder): Promise<Replay | Declined> {
  const keys = [finishedKey(call.place, id)];
  const { settings, finished } = await transactAndSpeak(call, keys, (records) => ({
    settings: settingsOf(playerIn(call, records)),
    finished: finishedIn(call, records, id),
  }));
  const { words } = call;
  if (!finished || !isComplete(finished.game)) return decline(words.casual.noLongerKept);
  const { game, user } = finished;
  const title = dealTitle(words, game.history.rules, game.deal);
  const ending = endingOf(game);
  const heading = user
    ? words.replay.ofPlayer(title, user, ending)
    : words.replay.ofTable(title, ending);
  const snapshots = replayOf(game.history, ending.score);
  const caption = { title, deck: settings.deck };
  return { view: replayView(words, snapshots, caption, heading), owner: user, settings };
}

async function dailyReplay(
  call: Call,
  { channel, id: date }: ReplayOrder,
): Promise<Replay | Declined> {
  const place = { ...call.place, channel };
  const key = dailyKey(place, call.user);
  const { settings, open, record } = await transactAndSpeak(
    call,
    [key, channelKey(place)],
    (records) => ({
      settings: settingsOf(playerIn(call, records)),
      open: openDay(channelIn(call, records, place), call.now()),
      record: records.get(FORMATS.daily, key),
    }),
  );
  const { words, user } = call;
  if (open?.date === date) return decline(words.daily.replayWaits(open.closesAt));
  const stored = gameOn(record, date);
  const game = stored && openGame(stored);
  if (!game || !isComplete(game)) return object(call, { code: 'no-daily-game' });
  const isRanked = resultOn(record, date)?.status === 'won';
  const heading = (isRanked ? words.daily.replay : words.daily.unrankedReplay)(user, date);
  const snapshots = replayOf(game.history, game.win?.spent);
  const caption = { title: words.daily.title(date), deck: settings.deck };
  return { view: replayView(words, snapshots, caption, heading), owner: user, settings };
}
