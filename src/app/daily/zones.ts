import { FixedOffsetZone, IANAZone } from 'luxon';
import { tidy } from '../pasted-text.ts';

/** Node lists some cities only under an older spelling. */
const RENAMED: Readonly<Record<string, string>> = {
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
  'America/Godthab': 'America/Nuuk',
  'Europe/Kiev': 'Europe/Kyiv',
};

/** People who write EST in July mean New York's clock, so these name places, not offsets. */
const NICKNAMES: readonly (readonly [names: string, ...zones: string[]])[] = [
  ['utc gmt z', 'UTC'],
  ['et est edt eastern', 'America/New_York'],
  ['ct cdt central', 'America/Chicago'],
  ['mt mdt mountain', 'America/Denver'],
  ['pt pst pdt pacific sanfrancisco seattle', 'America/Los_Angeles'],
  ['cet cest', 'Europe/Berlin'],
  ['eet eest', 'Europe/Athens'],
  ['wet west', 'Europe/Lisbon'],
  ['uk', 'Europe/London'],
  ['msk', 'Europe/Moscow'],
  ['india delhi newdelhi mumbai bengaluru bangalore', 'Asia/Kolkata'],
  ['china beijing', 'Asia/Shanghai'],
  ['jst', 'Asia/Tokyo'],
  ['kst', 'Asia/Seoul'],
  ['sgt', 'Asia/Singapore'],
  ['aedt', 'Australia/Sydney'],
  ['nzst nzdt', 'Pacific/Auckland'],
  ['ist', 'Asia/Kolkata', 'Europe/Dublin', 'Asia/Jerusalem'],
  ['cst', 'America/Chicago', 'Asia/Shanghai', 'America/Havana'],
  ['mst', 'America/Denver', 'America/Phoenix'],
  ['bst', 'Europe/London', 'Asia/Dhaka'],
  ['ast', 'America/Halifax', 'America/Puerto_Rico', 'Asia/Riyadh'],
  ['aest', 'Australia/Sydney', 'Australia/Brisbane'],
];

const POPULAR = NICKNAMES.flatMap(([, ...zones]) => zones);

const simplify = (text: string): string =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z\d/]/g, '');

const ZONES = [...Intl.supportedValuesOf('timeZone'), ...Object.values(RENAMED)].map((listed) => ({
  zone: RENAMED[listed] ?? listed,
  path: simplify(listed),
}));

/** The zones that the text could mean: none, one, or several to choose from. */
export function matchZones(typed: string): string[] {
  const text = tidy(typed);
  if (/\d/.test(text)) return offsetZone(text);
  const wanted = simplify(text);
  const [, ...nicknamed] = NICKNAMES.find(([names]) => names.split(' ').includes(wanted)) ?? [];
  if (nicknamed.length > 0) return nicknamed;
  const listed = ZONES.filter(({ path }) => path === wanted || path.endsWith(`/${wanted}`));
  if (listed.length > 0) return [...new Set(listed.map(({ zone }) => zone))];
  // Names such as US/Eastern and Japan are valid without being listed.
  if (text.length <= 4 || !IANAZone.isValidZone(text)) return [];
  const { timeZone } = new Intl.DateTimeFormat('en', { timeZone: text }).resolvedOptions();
  return [RENAMED[timeZone] ?? timeZone];
}

export function suggestZones(typed: string): string[] {
  const wanted = simplify(typed);
  const partial = wanted
    ? ZONES.filter(({ path }) => path.includes(wanted)).map(({ zone }) => zone)
    : POPULAR;
  return [...new Set([...matchZones(typed), ...partial])];
}

function offsetZone(text: string): string[] {
  const match = /^(?:utc|gmt)?\s*([+-])\s*(\d{1,2})(?:[:.]?(00|30|45))?$/i.exec(text);
  const minutes = Number(match?.[2]) * 60 + Number(match?.[3] ?? 0);
  if (!match || minutes > 14 * 60) return [];
  return [FixedOffsetZone.instance(match[1] === '-' ? -minutes : minutes).name];
}
