import { english } from './english/index.ts';

type English = typeof english;

/** Sections may lack entries. A sentence, a list or a function is given whole or not at all. */
type Partly<Section> = {
  readonly [Key in keyof Section]?: Section[Key] extends
    string | readonly unknown[] | ((...values: never[]) => unknown)
    ? Section[Key]
    : Partly<Section[Key]>;
};

/** Another language's catalogue. Whatever it leaves out is said in English. */
export type Translation = Partly<English> & Pick<English, 'tag' | 'name'>;

/** One section of another language's catalogue. */
export type Translated<Name extends keyof English> = Partly<English[Name]>;

export function withFallback(translation: Translation): English {
  return merge(english, translation) as English;
}

function merge(fallback: unknown, given: unknown): unknown {
  if (!isSection(fallback) || !isSection(given)) return given ?? fallback;
  const keys = Object.keys({ ...fallback, ...given });
  return Object.fromEntries(keys.map((key) => [key, merge(fallback[key], given[key])]));
}

function isSection(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
