import { partsOf } from '../../store/records.ts';
import { type GameSummary, summariesOf } from '../casual/summary.ts';
import type { Control, Line, View } from '../contract/view.ts';
import { readChannel } from '../daily/channel.ts';
import { streaksOf } from '../daily/history.ts';
import { resultOn } from '../daily/results.ts';
import { currentSlot } from '../daily/today.ts';
import { readPlayer } from '../players/player.ts';
import { button } from '../reading/controls.ts';
import type { Result } from '../records/daily.ts';
import { dailies } from '../records/formats.ts';
import { dailyKey, reminderKey, spacePrefix } from '../records/keys.ts';
import { NEW_PLAYER } from '../records/player.ts';
import { unlessUnreadable } from '../records/unreadable.ts';
import type { Caller } from '../services.ts';
import { ROW_LENGTH } from '../views/buttons.ts';
import { gameListView } from '../views/game-list.ts';
import { dotted } from '../views/surround.ts';
import { type Words, wordsFor } from '../words/index.ts';
import { firstButtons } from './first-buttons.ts';

/** How a player stands in one channel's daily. */
interface OwnDaily {
  readonly channel: string;
  readonly today: Result['status'] | 'unplayed';
  readonly streak: number;
  readonly lastPlayed: string;
}

export async function homePage(caller: Caller, locale?: string): Promise<View> {
  const player = await unlessUnreadable(caller, readPlayer(caller), NEW_PLAYER);
  const words = wordsFor(player.settings.language ?? locale);
  const { home, welcome, buttons } = words;
  const games = gamesPart(words, caller.user, summariesOf(player).slice(0, ROW_LENGTH));
  const own = await ownDailies(caller);
  const pickers = [
    button(home.pickDaily, 'run', 'daily'),
    ...((await caller.isAdmin()) ? [button(welcome.setUp, 'setup')] : []),
  ];
  return {
    lines: [
      welcome.hello,
      [{ bold: home.dailies }],
      ...own.map((daily, index) => dailyLine(caller, words, daily, index + 1)),
      ...(own.length === 0 ? [[home.noDailies]] : []),
      ...games.lines,
    ],
    controls: [
      firstButtons(caller, words),
      own.map(({ channel }, index) => button(home.openDaily(index + 1), 'today', channel)),
      ...(games.controls ?? []),
      pickers.map((picker): Control => ({ ...picker, picksChannel: true })),
      [button(buttons.settings, 'run', 'settings'), button(buttons.help, 'run', 'help')],
    ].filter((row) => row.length > 0),
    language: words.tag,
  };
}

function gamesPart(words: Words, user: string, games: readonly GameSummary[]): View {
  return games.length > 0 ? gameListView(words, user, games) : { lines: [] };
}

function dailyLine({ place }: Caller, { home }: Words, daily: OwnDaily, number: number): Line {
  const { channel, today, streak } = daily;
  const facts = [home.today[today], ...(streak > 0 ? [home.streak(streak)] : [])];
  return [`${number}. `, ...dotted(channel === place.channel ? home.ownDaily : { channel }, facts)];
}

/** Only channels in which they have played or asked for a reminder, since others may be secret. */
async function ownDailies(caller: Caller): Promise<OwnDaily[]> {
  const found: OwnDaily[] = [];
  for await (const [key] of caller.store.scan(spacePrefix('channel', caller.place))) {
    const place = { ...caller.place, channel: partsOf(key).at(-1) ?? '' };
    const daily = await unlessUnreadable(caller, ownDaily({ ...caller, place }), undefined);
    if (daily) found.push(daily);
  }
  return found.sort((a, b) => b.lastPlayed.localeCompare(a.lastPlayed)).slice(0, ROW_LENGTH);
}

async function ownDaily(caller: Caller): Promise<OwnDaily | undefined> {
  const { place, user } = caller;
  const record = await dailies(caller).get(dailyKey(place, user));
  if (!record && (await caller.store.get(reminderKey(place, user))) === undefined) return undefined;
  const { date } = await currentSlot(caller, place, await readChannel(caller, place));
  return {
    channel: place.channel,
    today: resultOn(record, date)?.status ?? 'unplayed',
    streak: (await streaksOf(caller)).current,
    lastPlayed: record?.results.at(-1)?.date ?? '',
  };
}
