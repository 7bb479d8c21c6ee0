import { setTimeout as sleep } from 'node:timers/promises';
import type { Game } from '../../src/app/core/stored-game.ts';
import { wordsFor } from '../../src/app/words/index.ts';
import type { Message } from '../../test/discord/stand-in/index.ts';
import { type Figure, percentile } from '../report.ts';
import { BUSY } from './crowd.ts';
import { ms, noneOf } from './figures.ts';
import type { House } from './stage.ts';
import { answerTo, buttonsOn, press } from './venue.ts';

const RUSH = 300;
const HINTS_A_SECOND = 8;
/** The solver spends all that it may on this deal's opening. */
const HARD_DEAL = '137';
const BYSTANDERS = 10;
const words = wordsFor();

const isProvedBoard = (message: Message) =>
  buttonsOn(message).some(({ label }) => label === words.buttons.hint) &&
  !message.content.includes(words.casual.unproved);

const isPuzzle = (message: Message) =>
  message.attachments.length > 0 &&
  buttonsOn(message).some(({ label }) => label === words.puzzles.takeHint);

export function newGameRush(house: House): Promise<Figure[]> {
  return commandRush(house, 'yukon new', 'unproved or turned away', isProvedBoard);
}

export function puzzleRush(house: House): Promise<Figure[]> {
  return commandRush(house, 'yukon puzzle', 'left without one', isPuzzle);
}

async function commandRush(
  { venue }: House,
  command: string,
  failure: string,
  isServed: (message: Message) => boolean,
): Promise<Figure[]> {
  const start = performance.now();
  const asked = Array.from({ length: RUSH }, () => venue.ask(command).catch(() => undefined));
  const clickers = await Promise.all(asked);
  const seconds = (performance.now() - start) / 1000;
  const failed = clickers.filter((clicker) => !clicker || !isServed(clicker.message));
  return [
    noneOf(`${RUSH} /${command} at once: ${failure}`, failed.length, RUSH),
    {
      name: '  until the last',
      value: `${seconds.toFixed(1)} s`,
      target: 'within 3 s',
      met: seconds <= 3,
    },
  ];
}

/** A new daily is never taken from the stock, so each one needs the solver. */
async function bystanders({ venue }: House) {
  const answers: { isProved: boolean; waitMs: number }[] = [];
  for (let round = 0; round < BYSTANDERS; round++) {
    for (const command of ['yukon new', 'yukon daily']) {
      const start = performance.now();
      const { message } = await venue.ask(command, {}, venue.newChannel());
      answers.push({ isProved: isProvedBoard(message), waitMs: performance.now() - start });
    }
  }
  const waits = answers.map(({ waitMs }) => waitMs);
  const failed = answers.filter(({ isProved }) => !isProved).length;
  return {
    failed,
    count: answers.length,
    median: percentile(waits, 0.5),
    slowest: percentile(waits, 1),
  };
}

export async function hintFlood(house: House): Promise<Figure[]> {
  const calm = await bystanders(house);
  const pest = await house.venue.ask('yukon new', { deal: HARD_DEAL });
  const pressing = setInterval(() => press(pest, words.buttons.hint), 1000 / HINTS_A_SECOND);
  await sleep(2000);
  const flooded = await bystanders(house).finally(() => clearInterval(pressing));
  const title = `Hint ${HINTS_A_SECOND} times a second: others' deals and dailies unproved`;
  const both = (wait: 'median' | 'slowest') => `${ms(flooded[wait], 0)} and ${ms(calm[wait], 0)}`;
  return [
    noneOf(title, flooded.failed, flooded.count),
    { name: '  their median wait, with and without the hints', value: both('median') },
    {
      name: '  their longest',
      value: both('slowest'),
      target: 'within 3 s',
      met: flooded.slowest <= 3000,
    },
  ];
}

export async function replayRush(
  { bot, addPlayers }: House,
  wins: readonly Game[][],
): Promise<Figure[]> {
  const games = Array.from({ length: RUSH }, (_, index) => wins[index % wins.length]!.at(-1)!);
  const clickers = await addPlayers(games);
  const answers = await Promise.all(
    clickers.map((each) => answerTo(press(each, words.buttons.replay))),
  );
  const answered = answers.filter((answer) => answer !== undefined);
  const made = answered.filter(({ attachments }) => attachments[0]?.filename.endsWith('.gif'));
  const told = answered.filter(
    ({ content }) => content === BUSY || content.includes(words.replay.notMade),
  );
  const counted = await bot.shed('replay', 'busy');
  return [
    {
      name: `${RUSH} replays at once: made, and told to try again`,
      value: `${made.length} and ${told.length}`,
      target: 'each one or the other',
      met: made.length > 0 && made.length + told.length === RUSH,
    },
    { name: '  counted in the metrics as replays shed', value: String(counted) },
  ];
}
