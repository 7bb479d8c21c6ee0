import type { Hints, Player } from '../protocol.ts';
import { Composer } from './composer.ts';
import { byId } from './dom.ts';
import { Log } from './log.ts';
import { follow, post } from './server.ts';

const OFFLINE = 'The connection to the bot is lost. Your games are saved. Trying again…';

const notice = byId('notice', HTMLElement);
const working = byId('working', HTMLElement);
const log = new Log((message, control) => void act(post('/click', player, { message, control })));

let player: Player = 'Ann';
let connected = true;
let unanswered = 0;
let unfollow: (() => void) | undefined;

/** Shows a problem, or clears the last one. A lost connection outranks any other. */
function report(problem = ''): void {
  const text = connected ? problem : OFFLINE;
  if (notice.textContent !== text) notice.textContent = text;
}

async function act(request: Promise<unknown>): Promise<boolean> {
  log.expectAnswer();
  unanswered++;
  working.hidden = false;
  try {
    await request;
    report();
    return true;
  } catch (error) {
    report((error as Error).message);
    return false;
  } finally {
    working.hidden = --unanswered === 0;
  }
}

function say(text: string): Promise<boolean> {
  return act(post('/say', player, { text }));
}

/** A hidden tab lets go of its connection, because a browser allows only six to one server. */
function reconnect(): void {
  unfollow?.();
  if (document.hidden) return;
  unfollow = follow(player, {
    onMessages: (messages) => void log.show(messages),
    onConnection(now) {
      connected = now;
      report();
    },
  });
}

/** The address names the player, so a reload keeps them and each tab can have its own. */
function takeSeat(): void {
  player = location.hash === '#Bob' ? 'Bob' : 'Ann';
  byId(`as-${player}`, HTMLInputElement).checked = true;
  byId('command', HTMLInputElement).placeholder = `Type as ${player}`;
  log.open(player);
  reconnect();
}

new Composer({ say, hints: (text) => post('/hints', player, { text }) as Promise<Hints> });

for (const button of byId('starters', HTMLElement).querySelectorAll('button')) {
  button.addEventListener('click', () => void say(button.value));
}
for (const radio of byId('players', HTMLElement).querySelectorAll('input')) {
  radio.addEventListener('change', () => {
    history.replaceState(null, '', `#${radio.value}`);
    takeSeat();
  });
}
// As in a chat app, typing goes to the command box from wherever the focus is.
byId('viewport', HTMLElement).addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
  if (/^\S$/u.test(key) && !ctrlKey && !metaKey) byId('command', HTMLInputElement).focus();
});
addEventListener('hashchange', takeSeat);
document.addEventListener('visibilitychange', reconnect);
takeSeat();
