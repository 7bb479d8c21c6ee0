import { RULES_NAMES, type RulesName } from '../../engine/rules.ts';
import type { ScheduleChange } from './schedule.ts';

const DIFFICULTIES = ['easy', 'medium', 'hard', 'climbing'] as const;

/** Old buttons carry these codes, so none may change. Each must be different. */
const RULES_CODES: Record<RulesName, string> = { yukon: 'y', russian: 'r', alaska: 'a' };

const PACKED = /^(\d{0,4})\.([1-7]{0,7})\.([emhc]?)\.([a-z]*)\.([01]?)(?:\.(.*))?$/;

/** All of a change but its zone, short enough for a button's id: `540.12345.e.y.0.ROLE`. */
export function packChange(change: ScheduleChange): string {
  const { minute, days, difficulty, rules, hints, role } = change;
  const flag = hints === undefined ? '' : Number(hints);
  const fields = [minute, days?.join(''), difficulty?.[0], rules && RULES_CODES[rules], flag];
  return (role === undefined ? fields : [...fields, role]).join('.');
}

export function unpackChange(text: string): ScheduleChange | undefined {
  const match = PACKED.exec(text);
  if (!match) return undefined;
  const [, minute, days, difficulty, rules, hints, role] = match;
  const rulesName = RULES_NAMES.find((name) => RULES_CODES[name] === rules);
  if (rules && !rulesName) return undefined;
  return {
    minute: minute ? Number(minute) : undefined,
    days: days ? Array.from(days, Number) : undefined,
    difficulty: DIFFICULTIES.find((name) => name[0] === difficulty),
    rules: rulesName,
    hints: hints ? hints === '1' : undefined,
    role: role === '' ? null : role,
  };
}
