import { setTimeout as sleep } from 'node:timers/promises';
import { wordsFor } from '../../src/app/words/index.ts';
import type { Channel, Message, Person } from '../../test/discord/stand-in/index.ts';
import { Page } from '../../test/web/page.ts';
import { answerTo, buttonsOn, type Clicker, press } from '../load/venue.ts';

const GREEN = 3;
/** Just inside a player's allowance. */
const BROWSER_PAUSE_MS = 55;
const MOST_CLICKS = 600;
const PATIENCE_MS = 30_000;
const { buttons } = wordsFor();

export async function until(what: string, isSo: () => unknown): Promise<void> {
  const giveUpAt = performance.now() + PATIENCE_MS;
  while (!isSo()) {
    if (performance.now() > giveUpAt) throw new Error(`Gave up waiting for ${what}`);
    await sleep(5);
  }
}

export async function ask(
  person: Person,
  channel: Channel,
  command: string,
  options = {},
): Promise<Clicker> {
  const message = await answerTo(person.command(channel, command, options));
  if (!message) throw new Error(`The bot did not answer /${command} in time`);
  return { person, message };
}

/** The hinted move, or else Hint, or else the first answer to a question such as "Go on?". */
function nextLabel(message: Message): string | undefined {
  const all = buttonsOn(message);
  const hinted = all.find(({ style }) => style === GREEN);
  return (hinted ?? all.find(({ label }) => label === buttons.hint) ?? all[0])?.label;
}

/** Follows the hints until the game is won. */
export async function win(board: Clicker): Promise<Clicker> {
  const { message } = board;
  for (let clicks = 0; !/\bwon\b/i.test(message.content); clicks++) {
    const [label, before] = [nextLabel(message), message.components];
    if (!label || clicks > MOST_CLICKS) throw new Error(`The hints led to: ${message.content}`);
    press(board, label);
    await until(`an answer to: ${message.content}`, () => message.components !== before);
  }
  return board;
}

export async function watchReplay(won: Clicker): Promise<void> {
  const answer = await answerTo(press(won, buttons.replay));
  if (!answer?.attachments[0]?.filename.endsWith('.gif')) throw new Error('No replay was made');
}

/** Moves and undoes in one tab while another watches. One is then closed, and the other cut off. */
export async function playInBrowser(
  person: Person,
  channel: Channel,
  isDone: () => boolean,
): Promise<void> {
  await ask(person, channel, 'yukon new', { deal: '617' });
  const link = buttonsOn((await ask(person, channel, 'yukon open')).message)[0]!.url!;
  const [mover, watcher] = [await Page.open(link), await Page.open(link)];
  for (let move = 0; !isDone(); move++) {
    const answer = move % 2 ? mover.press(buttons.undo) : mover.move();
    const update = await Promise.race([answer, mover.closed.then(() => undefined)]);
    if (!update?.state || update.refused) throw new Error('A move in the browser was not played');
    await sleep(BROWSER_PAUSE_MS);
  }
  await until('the other tab', () => watcher.state.seen.revision === mover.state.seen.revision);
  watcher.socket.terminate();
  await mover.close();
}
