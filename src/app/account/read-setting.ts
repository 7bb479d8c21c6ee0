import type { ZodType } from 'zod';
import type { Options } from '../contract/commands.ts';
import { AUTOMATIC } from '../views/languages.ts';
import { findWords } from '../words/index.ts';

/** Checks the settings that a button or a command names. Undefined if any is unknown. */
export function readSettings<Change extends { readonly language?: string }>(
  schema: ZodType<Change>,
  wanted: Options,
): Change | undefined {
  const change = schema.safeParse(wanted).data;
  if (!change || Object.keys(wanted).some((key) => !Object.hasOwn(change, key))) return undefined;
  const { language } = change;
  if (language === AUTOMATIC) return { ...change, language: undefined };
  return language === undefined || findWords(language)?.tag === language ? change : undefined;
}
