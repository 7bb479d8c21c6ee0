import { gameListView, type GameSummary, summariesOf } from '../casual/index.ts';
import type { Control, Line, View } from '../contract/view.ts';
import type { Context } from '../core/context.ts';
import { NEW_PLAYER, playerRef } from '../core/player.ts';
import { ownDailies, type OwnDaily } from '../daily/index.ts';
import { ROW_LENGTH } from '../play/views/buttons.ts';
import { dotted } from '../play/views/facts.ts';
import { button } from '../reading/controls.ts';
import type { Words } from '../words/index.ts';
import { firstButtons } from './greeting.ts';

export async function homePage(context: Context): Promise<View> {
  const { words } = context;
  const player = await context.records.getOr(playerRef(context), NEW_PLAYER);
  const { home, welcome, buttons } = words;
  const games = gamesPart(words, context.user, summariesOf(player).slice(0, ROW_LENGTH));
  const own = (await ownDailies(context)).slice(0, ROW_LENGTH);
  const pickers = [
    button(home.pickDaily, 'run', 'daily'),
    ...((await context.isAdmin()) ? [button(welcome.setUp, 'setup')] : []),
  ];
  return {
    lines: [
      welcome.hello,
      [{ bold: home.dailies }],
      ...own.map((daily, index) => dailyLine(context, words, daily, index + 1)),
      ...(own.length === 0 ? [[home.noDailies]] : []),
      ...games.lines,
    ],
    controls: [
      firstButtons(context, words),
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

function dailyLine({ place }: Context, { home }: Words, daily: OwnDaily, number: number): Line {
  const { channel, today, streak } = daily;
  const facts = [home.today[today], ...(streak > 0 ? [home.streak(streak)] : [])];
  return [`${number}. `, ...dotted(channel === place.channel ? home.ownDaily : { channel }, facts)];
}
