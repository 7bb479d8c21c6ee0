import { FixedOffsetZone, IANAZone } from 'luxon';
import { placeKey } from './places.ts';

/** Node lists some cities only under an older spelling. */
const RENAMED: Readonly<Partial<Record<string, string>>> = {
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
  'America/Godthab': 'America/Nuuk',
  'Europe/Kiev': 'Europe/Kyiv',
};

/**
 * Everyday names that the data lacks or would call unclear, as `placeKey` writes them. People who
 * write EST in July mean New York's clock, so these name places, not offsets.
 */
const NICKNAMES: readonly (readonly [names: string, ...zones: string[]])[] = [
  ['utc gmt z zulu universal coordinateduniversal greenwichmean', 'UTC'],
  ['et est edt eastern eastcoast nyc dc', 'America/New_York'],
  ['ct cdt central', 'America/Chicago'],
  ['mt mdt mountain', 'America/Denver'],
  ['pt pst pdt pacific westcoast la sf bayarea', 'America/Los_Angeles'],
  ['uk british britain greatbritain england scotland wales northernireland', 'Europe/London'],
  ['cet cest centraleuropean centraleurope', 'Europe/Berlin'],
  ['eet eest easterneuropean easterneurope', 'Europe/Athens'],
  ['wet west westerneuropean', 'Europe/Lisbon'],
  ['holland', 'Europe/Amsterdam'],
  ['munchen muenchen deutschland', 'Europe/Berlin'],
  ['ukraine', 'Europe/Kyiv'],
  ['msk', 'Europe/Moscow'],
  ['uae', 'Asia/Dubai'],
  ['indian bangalore bombay', 'Asia/Kolkata'],
  ['china', 'Asia/Shanghai'],
  ['pht', 'Asia/Manila'],
  ['jst', 'Asia/Tokyo'],
  ['korea', 'Asia/Seoul'],
  ['aedt', 'Australia/Sydney'],
  ['nzt', 'Pacific/Auckland'],
  ['ist', 'Asia/Kolkata', 'Europe/Dublin', 'Asia/Jerusalem'],
  ['cst', 'America/Chicago', 'Asia/Shanghai', 'America/Havana'],
  ['mst', 'America/Denver', 'America/Phoenix'],
  ['bst', 'Europe/London', 'Asia/Dhaka'],
  ['ast', 'America/Halifax', 'America/Puerto_Rico', 'Asia/Riyadh'],
  ['aest aet', 'Australia/Sydney', 'Australia/Brisbane'],
];

export const POPULAR_ZONES = [...new Set(NICKNAMES.flatMap(([, ...zones]) => zones))];

export function nicknamedZones(key: string): string[] {
  const [, ...zones] = NICKNAMES.find(([names]) => names.split(' ').includes(key)) ?? [];
  return zones;
}

/** A zone, and a name of it as `placeKey` writes it, with a slash before it. */
interface Spelling {
  readonly zone: string;
  readonly path: string;
}

let listed: readonly Spelling[] | undefined;

function spellings(): readonly Spelling[] {
  return (listed ??= Intl.supportedValuesOf('timeZone').flatMap((name) => {
    const zone = RENAMED[name] ?? name;
    return [...new Set([name, zone])].map((each) => ({ zone, path: `/${placeKey(each)}` }));
  }));
}

/** The zones that Node lists, and whose path passes the test. */
export function listedZones(test: (path: string) => boolean): string[] {
  const matching = spellings().filter(({ path }) => test(path));
  return [...new Set(matching.map(({ zone }) => zone))];
}

/** A zone's usual name, if Node knows the zone. Some, such as US/Eastern, are not listed. */
export function usualName(name: string): string | undefined {
  // Asking Intl about a zone is slow.
  if (spellings().some(({ zone }) => zone === name)) return name;
  if (!/^[a-z].{4}/i.test(name) || !IANAZone.isValidZone(name)) return undefined;
  const { timeZone } = new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions();
  return RENAMED[timeZone] ?? timeZone;
}

/** Anything that looks like an offset, valid or not. A dash between spaces is punctuation. */
export const OFFSET_LIKE = String.raw`(?:(?:utc|gmt)\s*(?:[+±-]|plus|minus)\s*|[+-])\d+(?:[:.,]\d+)?(?!\d|[:.]\d|\s*[ap]\.?m\b)`;

const OFFSET =
  /^(?:utc|gmt)?\s*([+±-]|plus|minus)\s*(\d{1,2})([:.,]?\d\d|[.,]5)?\s*(?:h|hrs?|hours?)?$/i;

/** People write half past as `:30`, `.5` and `.30` alike. */
const OFFSET_MINUTES: readonly (readonly [RegExp, number])[] = [
  [/^(?:\D?00)?$/, 0],
  [/^(?:\D?30|[.,]50?)$/, 30],
  [/^(?:\D?45|[.,]75)$/, 45],
];

/** `UTC+2`, `-0330` or `GMT+5.5`, as the name of a zone. */
export function offsetZone(text: string): string | undefined {
  const [, sign, hours, fraction = ''] = OFFSET.exec(text.replace(/[.,]0$/, '')) ?? [];
  const extra = OFFSET_MINUTES.find(([pattern]) => pattern.test(fraction))?.[1];
  if (!sign || extra === undefined) return undefined;
  const minutes = Number(hours) * 60 + extra;
  if (minutes > (sign === '±' ? 0 : 14 * 60)) return undefined;
  return FixedOffsetZone.instance(/-|minus/i.test(sign) ? -minutes : minutes).name;
}
