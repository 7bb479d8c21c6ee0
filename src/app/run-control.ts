import { type Call, type Handled, refuse, rewrite, tell } from './call.ts';
import { acceptChallenge, challenge, postReplay } from './casual/challenge.ts';
import { nextGame, offerSameDeal, orderGame, previousGame } from './casual/new-game.ts';
import { casualSeat } from './casual/seat.ts';
import { type ControlArguments, type ControlName, readControl } from './controls.ts';
import { asAdmin, chooseZone } from './daily/admin.ts';
import { leaderboardView } from './daily/leaderboard.ts';
import { inChannel, playDaily } from './daily/play.ts';
import { dailySeat } from './daily/seat.ts';
import { postDailyReplay, postSolution, shareResult } from './daily/sharing.ts';
import { showGame } from './play/delivery.ts';
import { clickBoard } from './play/referee.ts';
import { answerForget } from './players/forget.ts';
import { changeSetting } from './players/settings.ts';
import { runCommand } from './run-command.ts';
import { showCredits } from './table/credits.ts';
import { needsAuthority, tableSeat } from './table/seat.ts';

const HANDLERS: {
  [Name in ControlName]: (call: Call, ...values: ControlArguments<Name>) => Handled;
} = {
  casual: (call, owner, game, revision, action) =>
    asOwner(call, owner, game, () =>
      clickBoard(call, casualSeat(call), { game, revision: Number(revision) }, action),
    ),
  daily: async (call, channel, owner, date, revision, action) => {
    if (owner !== call.user)
      return refuse("That isn't your board. Get your own with ", { code: '/yukon daily' }, '.');
    const seat = dailySeat(call, { ...call.place, channel }, date);
    return clickBoard(call, seat, { game: date, revision: Number(revision) }, action);
  },
  table: async (call, game, revision, action) => {
    const isModerator = needsAuthority(action) && (await call.conversation.isAdmin());
    return clickBoard(
      call,
      tableSeat(call, isModerator),
      { game, revision: Number(revision) },
      action,
    );
  },
  next: (call, owner, game) => asOwner(call, owner, game, () => nextGame(call, game)),
  previous: (call, owner, game) => asOwner(call, owner, game, () => previousGame(call, game)),
  deal: (call, number, rules) => orderGame(call, { rules, number: BigInt(number) }),
  run: (call, name) => runCommand(call, { name, options: {} }),
  'my-game': (call) => showGame(call, casualSeat(call)),
  challenge,
  accept: acceptChallenge,
  replay: postReplay,
  credits: (call, game, skipped) => showCredits(call, game, Number(skipped)),
  today: (call, channel) => inChannel(call, channel, (place) => playDaily(call, place)),
  attempt: (call, channel, date) =>
    showGame(call, dailySeat(call, { ...call.place, channel }, date)),
  share: (call, channel, date) => shareResult(call, { ...call.place, channel }, date),
  'daily-replay': (call, channel, date) => postDailyReplay(call, { ...call.place, channel }, date),
  standings: (call, channel) =>
    inChannel(call, channel, async (place) =>
      tell(call, await leaderboardView(call, place, 'today')),
    ),
  period: (call, channel, period) =>
    inChannel(call, channel, async (place) =>
      rewrite(call, await leaderboardView(call, place, period)),
    ),
  solution: postSolution,
  schedule: (call, minute, zone) => asAdmin(call, () => chooseZone(call, Number(minute), zone)),
  set: changeSetting,
  forget: answerForget,
};

export async function runControl(call: Call, id: string): Handled {
  const control = readControl(id);
  if (!control)
    return refuse("I don't know that button. ", { code: '/yukon board' }, ' shows your game.');
  // `readControl` has checked the values against this control's own schema.
  const handle = HANDLERS[control.name] as (call: Call, ...values: unknown[]) => Handled;
  return handle(call, ...control.values);
}

function asOwner(call: Call, owner: string, game: string, handle: () => Handled): Handled {
  return owner === call.user ? handle() : offerSameDeal(call, owner, game);
}
