import { RULES_NAMES, type RulesName } from '../../engine/rules.ts';
import { DAILY_FORMATS } from '../contract/commands.ts';
import type { ScheduleChange } from './schedule.ts';

const DIFFICULTIES = ['easy', 'medium', 'hard', 'climbing'] as const;

/** Old buttons carry these codes, so none may change. Each must be different. */
const RULES_CODES: Record<RulesName, string> = { yukon: 'y', russian: 'r', alaska: 'a' };

const PACKED = /^(\d{0,4})\.([1-7]{0,7})\.([emhc]?)([dp]?)\.([a-z]*)\.([01]?)(?:\.(.*))?$/;

/** All of a change but its zone, short enough for a button's id: `540.12345.ep.y.0.ROLE`. */
export function packChange(change: ScheduleChange): string {
  const { minute, days, difficulty, format, rules, hints, role } = change;
  const initials = [difficulty?.[0], format?.[0]].join('');
  const flag = hints === undefined ? '' : Number(hints);
  const fields = [minute, days?.join(''), initials, rules && RULES_CODES[rules], flag];
  return (role === undefined ? fields : [...fields, role]).join('.');
}

export function unpackChange(text: string): ScheduleChange | undefined {
  const match = PACKED.exec(text);
  if (!match) return undefined;
  const [, minute, days, difficulty, format, rules, hints, role] = match;
  const rulesName = RULES_NAMES.find((name) => RULES_CODES[name] === rules);
  if (rules && !rulesName) return undefined;
  return {
    minute: minute ? Number(minute) : undefined,
    days: days ? Array.from(days, Number) : undefined,
    difficulty: DIFFICULTIES.find((name) => name[0] === difficulty),
    format: DAILY_FORMATS.find((name) => name[0] === format),
    rules: rulesName,
    hints: hints ? hints === '1' : undefined,
    role: role === '' ? null : role,
  };
}
