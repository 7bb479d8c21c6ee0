import { answerForget } from '../account/forget.ts';
import { changeSetting } from '../account/settings.ts';
import { changeSpaceSetting } from '../account/space-settings.ts';
import { asAdmin, type Call, decline, type Handled, rewrite, tell } from '../chat/call.ts';
import { challenge, postChallenge, takeChallenge } from '../chat/challenge.ts';
import { inChannel, playDaily } from '../chat/daily.ts';
import { goBack, goBackTo } from '../chat/earlier-games.ts';
import { speakToCaller } from '../chat/language.ts';
import { dealNext, offerSameDeal, orderGame, orderOver } from '../chat/new-game.ts';
import { pressButton, showGame } from '../chat/play.ts';
import { showReplay } from '../chat/replays.ts';
import { openTable, showCredits } from '../chat/table.ts';
import { chooseZone, startAfresh } from '../league/admin.ts';
import { postLeaderboard, showLeaderboard } from '../league/leaderboard.ts';
import { exclude, strike } from '../league/moderation.ts';
import { shareResult, showSolution } from '../league/sharing.ts';
import { type ControlArguments, type ControlName, readControl } from '../reading/controls.ts';
import { stopReminders } from '../reminders/asking.ts';
import { moreHelpView } from '../views/help.ts';
import { answerLesson } from '../welcome/lesson.ts';
import { continueSetup, startSetup } from '../welcome/setup.ts';
import { languagesView } from '../views/languages.ts';
import { runCommand } from './commands.ts';

type Handlers = {
  [Name in ControlName]: (call: Call, ...values: ControlArguments<Name>) => Handled;
};

/** These read the caller's record anyway, and take their language from it. */
const FIND_LANGUAGE = {
  casual: (call, owner, game, revision, press) =>
    asOwner(call, owner, game, () =>
      pressButton(call, { kind: 'casual', game }, { game, revision: Number(revision) }, press),
    ),
  daily: async (call, channel, owner, date, revision, press) => {
    if (owner !== call.user)
      return speakToCaller(call).then(() => decline(call.words.daily.notYours));
    const seen = { game: date, revision: Number(revision) };
    return pressButton(call, { kind: 'daily', channel, date }, seen, press);
  },
  table: (call, game, revision, press) =>
    pressButton(call, { kind: 'table' }, { game, revision: Number(revision) }, press),
  next: (call, owner, game) => asOwner(call, owner, game, () => dealNext(call, game)),
  previous: (call, owner, game) => asOwner(call, owner, game, () => goBack(call, game)),
  game: (call, owner, game) => asOwner(call, owner, game, () => goBackTo(call, game)),
  'my-game': (call) => showGame(call, { kind: 'casual' }),
  challenge,
  accept: takeChallenge,
  take: (call, id, how, score) => takeChallenge(call, id, { how, score: Number(score) }),
  'take-over': (call, id, how, score, dropping) =>
    takeChallenge(call, id, { how, score: Number(score) }, dropping),
  'post-challenge': postChallenge,
  replay: (call, id) => showReplay(call, { channel: call.place.channel, of: 'finished', id }),
  'daily-replay': (call, channel, id) => showReplay(call, { channel, of: 'daily', id }),
  'post-replay': (call, channel, of, id) => showReplay(call, { channel, of, id }, true),
  credits: (call, game, skipped) => showCredits(call, game, Number(skipped)),
  attempt: (call, channel, date) => showGame(call, { kind: 'daily', channel, date }),
  share: (call, channel, date) => shareResult(call, { ...call.place, channel }, date),
} satisfies Partial<Handlers>;

const HANDLERS: Handlers = {
  ...FIND_LANGUAGE,
  deal: (call, number, rules) => orderGame(call, { rules, number: BigInt(number) }),
  'deal-over': orderOver,
  cancel: (call) => rewrite(call, call.words.casual.nothingChanged),
  // The command deals a table of Yukon, and the button one like the last.
  run: (call, name) => (name === 'table' ? openTable(call) : runCommand(call, { name })),
  today: (call, channel) => inChannel(call, channel, (place) => playDaily(call, place)),
  standings: (call, channel) =>
    inChannel(call, channel, (place) => showLeaderboard(call, place, 'today')),
  period: (call, channel, name) =>
    inChannel(call, channel, (place) => showLeaderboard(call, place, name, rewrite)),
  'post-standings': (call, channel, name) =>
    inChannel(call, channel, (place) => postLeaderboard(call, place, name)),
  solution: (call, number) => showSolution(call, number, 'yukon'),
  'solution-of': showSolution,
  schedule: (call, minute, zone) => chooseZone(call, { minute: Number(minute) }, zone),
  zone: chooseZone,
  afresh: (call) => asAdmin(call, () => startAfresh(call)),
  unstrike: (call, user, date) => asAdmin(call, () => strike(call, user, date, false)),
  include: (call, user) => asAdmin(call, () => exclude(call, user, false)),
  set: changeSetting,
  languages: (call, setting) => rewrite(call, languagesView(call.words, setting)),
  'space-set': changeSpaceSetting,
  setup: startSetup,
  'setup-step': continueSetup,
  lesson: answerLesson,
  'more-help': (call) => tell(call, moreHelpView(call.words)),
  'stop-reminders': stopReminders,
  forget: answerForget,
};

export async function runControl(call: Call, id: string): Handled {
  const control = readControl(id);
  if (!control || !(control.name in FIND_LANGUAGE)) await speakToCaller(call);
  if (!control) return decline(call.words.general.unknownButton);
  // `readControl` has checked the values against this control's own schema.
  const handle = HANDLERS[control.name] as (call: Call, ...values: unknown[]) => Handled;
  return handle(call, ...control.values);
}

function asOwner(call: Call, owner: string, game: string, handle: () => Handled): Handled {
  return owner === call.user ? handle() : offerSameDeal(call, owner, game);
}
