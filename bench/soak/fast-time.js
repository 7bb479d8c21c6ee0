// Loaded into the bot before its own code. Shortens its timers, and runs its clocks fast when told.
import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers';
import promises from 'node:timers/promises';
import { isMainThread } from 'node:worker_threads';
import { extras, input } from '../load/probe.js';
import { aheadAt, ON_TIME } from './clock.js';

const SPEED_UP = 150;
/** Long enough for a heartbeat to be answered on a busy machine. */
const LONG_WAIT_MS = 1500;

const realNow = Date.now;
let run = ON_TIME;

/** A pause between two rounds of work. */
function shortPause(ms) {
  if (ms >= 10_000) return LONG_WAIT_MS;
  return ms >= 1000 ? ms / SPEED_UP : ms;
}

/** Most timeouts of under 30 s are limits on real work, which is no faster here, and so they stay. */
function shortTimeout(ms) {
  if (ms >= 30_000) return LONG_WAIT_MS;
  const isCheckpoint = ms >= 1000 && /store.checkpoints/.test(new Error().stack);
  // While the clock runs fast, a checkpoint would seem to hold its lock for minutes.
  return isCheckpoint ? Math.max(ms / SPEED_UP, run.end - realNow()) : ms;
}

function shortenTimers() {
  const started = new Set();
  const forgetEnded = () => started.forEach((timer) => timer._destroyed && started.delete(timer));
  setInterval(forgetEnded, 500).unref();
  // Node lists only the timers that keep the process alive.
  extras.timers = () => {
    forgetEnded();
    const listed = process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout');
    return listed.length + [...started].filter((timer) => !timer.hasRef()).length;
  };

  for (const [name, shorten] of [
    ['setTimeout', shortTimeout],
    ['setInterval', shortPause],
  ]) {
    const real = timers[name];
    const fast = (callback, ms, ...rest) => {
      const timer = real(callback, shorten(ms), ...rest);
      started.add(timer);
      return timer;
    };
    globalThis[name] = timers[name] = fast;
    const realPromise = promises[name];
    promises[name] = (ms, ...rest) => realPromise(shortPause(ms), ...rest);
  }
  syncBuiltinESMExports();
}

/** The time of day and the elapsed time move together, as they do when time really passes. */
function followSoakClock() {
  input.on('line', (line) => line.startsWith('{') && (run = JSON.parse(line)));
  const realElapsed = performance.now.bind(performance);
  const origin = Date.now() - realElapsed();
  // Between timers only, so that two clocks which are read one after the other agree.
  let ahead = 0;
  setInterval(() => (ahead = aheadAt(realNow(), run)), 5).unref();
  performance.now = () => realElapsed() + ahead;
  const now = () => Math.floor(origin + performance.now());
  Date.now = now;
  globalThis.Date = new Proxy(Date, {
    construct: (real, args, target) =>
      Reflect.construct(real, args.length ? args : [now()], target),
  });
}

if (isMainThread) {
  shortenTimers();
  followSoakClock();
}
