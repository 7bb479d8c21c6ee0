import { createRequire } from 'node:module';

/** The zones that a name could mean, each with the number of townspeople who would mean it. */
export type Populations = ReadonlyMap<string, number>;

interface PlaceIndex {
  /** Cities, regions, countries, and zones' long and short names, by `placeKey`. */
  readonly places: ReadonlyMap<string, Populations>;
  /** Equal for zones whose clocks agree all year. */
  readonly clocks: ReadonlyMap<string, string>;
}

const NOISE = /\b(?:the|and|standard|daylight|summer|winter|savings?|local|time|zone|timezone)\b/g;

/** A name without case, accents, spaces and words such as "Standard Time". */
export function placeKey(name: string): string {
  return name
    .normalize('NFD')
    .toLowerCase()
    .replace(NOISE, '')
    .replace(/\bsaint\b/g, 'st')
    .replace(/[^\p{L}\d/]/gu, '');
}

let loaded: PlaceIndex | undefined;

/** Built on first use: the data is 2 MB, and only an admin who names a place needs it. */
export function placeIndex(): PlaceIndex {
  return (loaded ??= buildPlaceIndex());
}

function buildPlaceIndex(): PlaceIndex {
  const load = createRequire(import.meta.url);
  const { rawTimeZones } = load('@vvo/tzdb') as typeof import('@vvo/tzdb');
  const { cityMapping } = load('city-timezones') as typeof import('city-timezones');

  const places = new Map<string, Map<string, number>>();
  const add = (names: readonly (string | undefined)[], zone: string, people: number): void => {
    for (const key of new Set(names.map((name) => placeKey(name ?? '')))) {
      const zones = places.get(key) ?? new Map<string, number>();
      if (key) places.set(key, zones.set(zone, (zones.get(zone) ?? 0) + people));
    }
  };

  // A country's zones with the same clock form a group, which goes by its best-known one.
  const groups = new Map(rawTimeZones.flatMap((each) => each.group.map((name) => [name, each])));
  const people = new Map<string, number>();
  for (const city of cityMapping) {
    const zone = groups.get(city.timezone)?.name;
    if (!zone) continue;
    const names = [city.city, city.city_ascii, city.city.split(',')[0]];
    const regions = [city.province, city.state_ansi, city.country, city.iso2, city.iso3];
    // Some rows hold a number where a code is missing.
    add([...names, ...regions.filter((name) => typeof name === 'string')], zone, city.pop);
    people.set(zone, (people.get(zone) ?? 0) + city.pop);
  }
  for (const zone of rawTimeZones) {
    const names = [zone.countryName, zone.alternativeName, zone.abbreviation, zone.dstAbbreviation];
    const isNew = (name = ''): boolean => !places.get(placeKey(name))?.has(zone.name);
    const total = people.get(zone.name) ?? 1;
    add(names.filter(isNew), zone.name, total);
    // No population is given for these, so each gets a modest share of its zone's.
    add(zone.mainCities.filter(isNew), zone.name, total / 50);
  }

  const clocks = new Map(
    [...groups].map(([name, zone]) => [
      name,
      `${zone.rawOffsetInMinutes} ${zone.dstAbbreviation ?? ''}`,
    ]),
  );
  return { places, clocks };
}
