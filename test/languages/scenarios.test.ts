import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import type { Input } from '../../src/app/contract/app.ts';
import { COMMANDS } from '../../src/app/contract/commands.ts';
import type { View } from '../../src/app/contract/view.ts';
import { LANGUAGES } from '../../src/app/words/index.ts';
import { assistanceScenarios } from '../scenarios/assistance.ts';
import { casualScenarios } from '../scenarios/casual.ts';
import { channelScenarios } from '../scenarios/channel.ts';
import { dailyScenarios } from '../scenarios/daily.ts';
import { puzzleScenarios } from '../scenarios/puzzles.ts';
import { raceScenarios } from '../scenarios/races.ts';
import { safetyScenarios } from '../scenarios/safety.ts';
import type { Stage } from '../scenarios/stage.ts';
import { type BotOptions, createBot } from '../support/bot.ts';
import { MemoryChat } from '../support/memory-chat.ts';
import { Player } from '../support/player.ts';
import { expectToFit, wordsIn } from './limits.ts';
import { PSEUDO } from './pseudo.ts';

// The scenarios read English. So each is played on an English bot, and every command and click is
// repeated on a twin for each other language, whose games and button ids are the same.

/** What a player typed and is quoted back, time zones, and the help's list of commands. */
const COMMAND_WORDS = Object.values(COMMANDS).map(({ word }) => word);
const NOT_OURS = new RegExp(`“.*”|UTC|\\w+/\\w+|^, (${COMMAND_WORDS.join('|')})$`, 'g');

beforeAll(() => void LANGUAGES.push(PSEUDO));
afterAll(() => void LANGUAGES.pop());

async function twin(locale: string, options: BotOptions) {
  const bot = await createBot(options);
  const chat = new MemoryChat(bot.app);
  chat.mayDelete = true;
  const views: View[] = (chat.views = []);
  const people = {
    Ann: chat.join('Ann', { admin: true, locale }),
    Bob: chat.join('Bob', { locale }),
  };
  onTestFinished(() => {
    expect(chat.violations).toEqual([]);
    expect(views.length).toBeGreaterThan(0);
    if (locale !== PSEUDO.tag) return views.forEach(expectToFit);
    const english = views
      .flatMap(wordsIn)
      .filter((text) => /[A-Za-z]{2}/.test(text.replace(NOT_OURS, '')));
    expect([...new Set(english)]).toEqual([]);
  });
  return { bot, chat, people };
}

const stage: Stage = async ({ store, expectsProblems, ...options } = {}) => {
  const shared = { clock: { now: Date.now() }, ...options };
  const twins = await Promise.all(
    LANGUAGES.map(({ tag }) => twin(tag, tag === 'en' ? { ...shared, store } : shared)),
  );
  const [{ bot, chat, people }] = twins;
  onTestFinished(() => {
    if (!expectsProblems) expect(twins.flatMap((each) => each.bot.problems)).toEqual([]);
  });

  const player = (who: 'Ann' | 'Bob') => {
    const send = async (input: Input, messageId?: string) =>
      void (await Promise.all(twins.map((each) => each.people[who].send(input, messageId))));
    return new Player({
      command: (name, values = {}) => send({ kind: 'command', name, options: values }),
      click: ({ id }, control) => send({ kind: 'click', control }, id),
      messages: async () => (await people[who].messages()).map(withPicture),
    });
  };
  // Enough of a picture for a scenario to tell its format, and one drawing from another.
  const withPicture = (message: Awaited<ReturnType<Player['messages']>>[number]) => {
    const { drawing } = chat.room().find(({ id }) => id === message.id)!.view.picture ?? {};
    const bytes = Buffer.from(
      (drawing?.kind === 'replay' ? 'GIF ' : 'PNG ') + JSON.stringify(drawing),
    );
    return { ...message, picture: message.picture && { ...message.picture, bytes } };
  };
  const [ann, bob] = [player('Ann'), player('Bob')];
  const pass = (ms: number) => {
    bot.clock.now += ms;
    return bob.watch(() => Promise.all(twins.map((each) => each.bot.app.tick())));
  };
  return { ...bot, ann, bob, pass, mention: (who) => who };
};

describe('in every language', () => {
  casualScenarios(stage);
  safetyScenarios(stage);
  assistanceScenarios(stage);
  puzzleScenarios(stage);
  dailyScenarios(stage);
  channelScenarios(stage);
  raceScenarios(stage);
});
