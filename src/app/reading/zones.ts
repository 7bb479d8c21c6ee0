import { distance } from 'fastest-levenshtein';
import { placeIndex, placeKey, type Populations } from './places.ts';
import { tidy } from './tidy.ts';
import {
  listedZones,
  nicknamedZones,
  OFFSET_LIKE,
  offsetZone,
  POPULAR_ZONES,
  usualName,
} from './zone-names.ts';

const MAX_ZONE_LENGTH = 100;
const MAX_SUGGESTIONS = 25;
/** A name means one zone if this share of its people keep that zone's time. */
const CLEAR_MAJORITY = 0.95;
/** Smaller places must be spelt right, or every stray word would be some town. */
const WELL_KNOWN_POPULATION = 200_000;

const BRACKETED = /\([^()]*\)/g;
const OFFSET = new RegExp(OFFSET_LIKE, 'gi');

/** The zones that the text names: none, one, or several to choose from. */
export function matchZones(typed: string): string[] {
  const text = tidy(typed);
  if (text.length > MAX_ZONE_LENGTH) return [];
  // Settings pages write "(UTC-05:00) Eastern Time". The name, unlike the offset, knows of summer.
  const zones = zonesNamed(text.replace(BRACKETED, ' ').trim());
  return zones.length > 0 ? zones : zonesNamed(text.replace(/[()]/g, ' ').trim());
}

/**
 * Zones for text that is half typed or misspelt, likeliest first. There are none if a part of the
 * text is no zone at all, because choosing one would drop that part, which may be the minutes.
 */
export function suggestZones(typed: string): string[] {
  const text = tidy(typed).slice(0, MAX_ZONE_LENGTH);
  if (text === '') return POPULAR_ZONES.slice(0, MAX_SUGGESTIONS);
  const exact = matchZones(text);
  const offsets = (text.match(OFFSET) ?? []).map(offsetZone);
  const name = text.replace(OFFSET, ' ').replace(/[()]/g, ' ');
  const key = placeKey(name);
  if (key === '' || /\d/.test(key) || offsets.includes(undefined)) return exact;
  const started = [
    ...exact,
    ...wellKnownZones((known) => known.startsWith(key)),
    ...listedZones((path) => path.includes(`/${key}`)),
  ];
  const zones = started.length > 0 ? started : onePerClock(guessZones(name));
  if (zones.length === 0) return [];
  return [...new Set([...zones, ...offsets.flatMap((zone) => zone ?? [])])].slice(
    0,
    MAX_SUGGESTIONS,
  );
}

function zonesNamed(text: string): string[] {
  const offset = offsetZone(text);
  if (offset) return [offset];
  const key = placeKey(text);
  if (key === '') return [];
  const official = officialZones(key);
  if (official.length > 0) return official;
  const place = placeIndex().places.get(key);
  if (place) return zonesOfPlace(key, place);
  const alias = usualName(text);
  return alias ? [alias] : qualifiedZones(text);
}

function officialZones(key: string): string[] {
  const nicknamed = nicknamedZones(key);
  return nicknamed.length > 0 ? nicknamed : listedZones((path) => path.endsWith(`/${key}`));
}

/** Sidney is a small town in Nebraska, but more likely a typo for Sydney. */
function zonesOfPlace(key: string, populations: Populations): string[] {
  const zones = likeliest(populations);
  if (Math.max(...populations.values()) >= WELL_KNOWN_POPULATION) return zones;
  return onePerClock([...wellKnownZones((name) => typosBetween(key, name) === 1), ...zones]);
}

/** One zone for each clock, by population. Only the first, if it has a clear majority. */
function likeliest(populations: Populations): string[] {
  const byClock = new Map<string, { zone: string; people: number }>();
  for (const zone of byPopulation(populations)) {
    const entry = byClock.get(clockOf(zone)) ?? { zone, people: 0 };
    entry.people += populations.get(zone) ?? 0;
    byClock.set(clockOf(zone), entry);
  }
  const entries = [...byClock.values()].sort((a, b) => b.people - a.people);
  const total = entries.reduce((sum, { people }) => sum + people, 0);
  const clear = entries.find(({ people }) => people >= total * CLEAR_MAJORITY);
  return usualNames((clear ? [clear] : entries).map(({ zone }) => zone));
}

/** "Portland, Maine" and "Paris CET" name the zones on which both of their halves agree. */
function qualifiedZones(text: string): string[] {
  const words = wordsIn(text);
  for (let split = words.length - 1; split > 0; split--) {
    const clocks = everyZone(words.slice(split).join(' ')).map(clockOf);
    const agreed = everyZone(words.slice(0, split).join(' ')).filter((zone) =>
      clocks.includes(clockOf(zone)),
    );
    if (agreed.length > 0) return onePerClock(agreed);
  }
  return [];
}

function everyZone(name: string): string[] {
  const key = placeKey(name);
  if (key === '') return [];
  return [
    ...officialZones(key),
    ...usualNames(byPopulation(placeIndex().places.get(key) ?? new Map())),
  ];
}

/** The closest spellings, or else the places that the text lists. */
function guessZones(text: string): string[] {
  const city = text.replace(/^\s*(?:[a-z_]+\/)+/i, '');
  const key = placeKey(city);
  const words = wordsIn(city);
  const withoutAWord = words.map((_, index) => placeKey(words.toSpliced(index, 1).join(' ')));
  const allowedTypos = Math.min(2, Math.floor(key.length / 4));
  for (let typos = 0; typos <= allowedTypos; typos++) {
    // "pn Berlin" is two typos from Berlin, but those typos are a whole word.
    const isClose = (name: string): boolean =>
      typosBetween(key, name) <= typos &&
      withoutAWord.every((shorter) => typosBetween(shorter, name) > typos);
    const zones = [
      ...wellKnownZones(isClose),
      ...listedZones((path) => isClose(path.slice(path.lastIndexOf('/') + 1))),
    ];
    if (zones.length > 0) return zones;
  }
  return zonesInList(wordsIn(text));
}

/** The zones of "Amsterdam, Berlin, New York", or none unless every word belongs to a name. */
function zonesInList(words: readonly string[]): string[] {
  const zones: string[] = [];
  for (const rest = [...words]; rest.length > 0;) {
    const name = [3, 2, 1]
      .map((count) => rest.slice(0, count))
      .find((each) => each.join('').length > 2 && zonesNamed(each.join(' ')).length > 0);
    if (!name) return [];
    zones.push(...zonesNamed(rest.splice(0, name.length).join(' ')));
  }
  return zones;
}

/** Swapped letters count as one typo. */
function typosBetween(typed: string, name: string): number {
  const typos = distance(typed, name);
  const sorted = (word: string): string => Array.from(word).sort().join('');
  return typos === 2 && sorted(typed) === sorted(name) ? 1 : typos;
}

function wellKnownZones(test: (name: string) => boolean): string[] {
  const found = new Map<string, number>();
  for (const [name, populations] of placeIndex().places) {
    // Codes and abbreviations are too short to guess at.
    if (name.length <= 3 || !test(name)) continue;
    for (const [zone, people] of populations) {
      if (people >= Math.max(WELL_KNOWN_POPULATION, found.get(zone) ?? 0)) found.set(zone, people);
    }
  }
  return usualNames(byPopulation(found).slice(0, MAX_SUGGESTIONS));
}

function byPopulation(populations: Populations): string[] {
  return [...populations].sort(([, a], [, b]) => b - a).map(([zone]) => zone);
}

function clockOf(zone: string): string {
  return placeIndex().clocks.get(zone) ?? zone;
}

function onePerClock(zones: readonly string[]): string[] {
  const clocks = zones.map(clockOf);
  return zones.filter((zone, index) => clocks.indexOf(clockOf(zone)) === index);
}

/** The data may spell a zone differently from Node, or have one that is too new for it. */
function usualNames(zones: readonly string[]): string[] {
  return zones.flatMap((zone) => usualName(zone) ?? []);
}

function wordsIn(text: string): string[] {
  return text.split(/[\s,/]+/).filter((word) => placeKey(word) !== '');
}
