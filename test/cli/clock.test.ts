import { expect, test } from 'vitest';
import { DAY, SECOND } from '../../src/app/time.ts';
import { SETTLE_MS, steadyClock } from '../../src/cli/bot/clock.ts';
import { START } from '../support/bot.ts';

function machine() {
  const state = { running: 0, wrongBy: 0, warnings: 0 };
  const log = { debug() {}, info() {}, error() {}, warn: () => void state.warnings++ };
  const wall = () => START + state.running + state.wrongBy;
  return { state, now: steadyClock(log, { wall, elapsed: () => state.running }) };
}

test.each([DAY, 400 * DAY, -45 * SECOND, -DAY])('a brief jump of %d ms is ignored', (wrongBy) => {
  const { state, now } = machine();
  for (const offset of [wrongBy, wrongBy, 0, wrongBy, 0]) {
    Object.assign(state, { wrongBy: offset, running: state.running + SETTLE_MS - SECOND });
    expect(now()).toBe(START + state.running);
  }
  expect(state.warnings).toBe(2);
});

test('a jump that lasts is followed, as after the machine slept', () => {
  const { state, now } = machine();
  state.wrongBy = DAY;
  expect(now()).toBe(START);
  state.running += SETTLE_MS;
  expect(now()).toBe(START + SETTLE_MS + DAY);
});

test('small corrections are followed at once', () => {
  const { state, now } = machine();
  for (let step = 1; step <= 5; step++) {
    state.wrongBy += SECOND;
    expect(now()).toBe(START + step * SECOND);
  }
  expect(state.warnings).toBe(0);
});
