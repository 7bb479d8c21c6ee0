import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import * as prompts from '@clack/prompts';
import type { Env } from '../../../adapters/common/adapter.ts';
import { loadEnv } from '../env.ts';
import { reasonOf, UsageError } from '../errors.ts';
import { startProxy } from '../proxy-setting.ts';
import { saveSettings } from './env-file.ts';
import { type Check, checkSettings, DISCORD, type Guide, SLACK, type Token } from './platforms.ts';
import { INSTALLED_UNIT, thisService, UNIT_FILE, unitFor } from './systemd.ts';

const { log } = prompts;
const ROOT = dirname(createRequire(import.meta.url).resolve('#package'));
const AVATAR = join(ROOT, 'docs/images/avatar.png');
const EXIT_INTERRUPTED = 130;

export async function runSetup(): Promise<void> {
  const { env } = await loadEnv();
  prompts.intro('Set up Yukon');
  const proxy = await startProxy(env);
  if (proxy?.ok === false) log.warn(proxy.detail);
  const guides = await answer(
    prompts.select({
      message: 'Where will people play?',
      options: [
        { label: 'Discord', value: [DISCORD] },
        { label: 'Slack', value: [SLACK] },
        { label: 'Both', value: [DISCORD, SLACK] },
      ],
    }),
  );
  for (const guide of guides) await setUpPlatform(guide, env);
  const start = await chooseHowToStart();
  log.step(['What to do next', ...start, ...guides.map((guide) => guide.firstGame)].join('\n'));
  prompts.outro('If anything goes wrong, yukon doctor says why.');
}

/** Ends the command if the question was cancelled, with Ctrl+C or Escape. */
async function answer<Value>(question: Promise<Value>): Promise<Exclude<Value, symbol>> {
  const value = await question;
  if (!prompts.isCancel(value)) return value as Exclude<Value, symbol>;
  prompts.cancel('Stopped. Run yukon setup again to go on.');
  process.exit(EXIT_INTERRUPTED);
}

/** A platform's tokens are saved together, because the bot does not start with half of them. */
async function setUpPlatform(guide: Guide, env: Env): Promise<void> {
  if (!guide.signsOfApp.some((name) => env[name])) {
    log.step(`Create the ${guide.name} app\n${guide.createApp}`);
    // Printed bare, so that copying it picks up no margin.
    if (guide.manifest) console.log(`\n${await guide.manifest(env)}\n`);
  }
  const tokens = guide.tokens(env);
  if (tokens.length === 0) await check(guide, env);
  const changes: Record<string, string> = {};
  const shown = new Set<string>();
  for (const token of tokens) {
    const checkValue = (value?: string): Promise<Check> =>
      check(guide, { ...env, ...changes, [token.setting]: value, ...token.checkWith }, shown);
    const value = await chooseToken(token, env, checkValue);
    if (value !== undefined) changes[token.setting] = value;
  }
  if (Object.keys(changes).length > 0) {
    await saveSettings('.env', changes);
    log.success(`Saved in ${resolve('.env')}, which only its owner can read.`);
  }
  if (existsSync(AVATAR))
    log.info(`For an avatar, upload this file as ${guide.avatarField}:\n${AVATAR}`);
}

/** The value to save, or undefined to leave the setting as it is. */
async function chooseToken(
  token: Token,
  env: Env,
  checkValue: (value?: string) => Promise<Check>,
): Promise<string | undefined> {
  const { setting } = token;
  const present = env[setting];
  const source = sourceOutsideFile(setting, env);
  if (source) {
    log.warn(`${setting} is set by ${source}, not by .env. To change it, do so there.`);
    if (present) await checkValue(present);
    return undefined;
  }
  if (present) {
    const initialValue = passes(await checkValue(present));
    const message = `Keep the ${setting} that is in .env?`;
    if (await answer(prompts.confirm({ message, initialValue }))) return undefined;
  }
  log.step(token.directions);
  let value = await askForToken(token);
  for (;;) {
    const result = await checkValue(value);
    const next = passes(result) ? 'save' : await askAfterFailure(result);
    if (next === 'save') return value;
    if (next === 'paste') value = await askForToken(token);
  }
}

/** A value in .env would be overridden by the environment, and would clash with `NAME_FILE`. */
function sourceOutsideFile(setting: string, env: Env): string | undefined {
  if (env[`${setting}_FILE`]) return `${setting}_FILE`;
  return process.env[setting] === undefined ? undefined : 'the environment';
}

async function askForToken({ setting, label }: Token): Promise<string> {
  // People also copy the setting's name, quotes and invisible marks.
  const tidy = (pasted = ''): string =>
    pasted
      .replace(new RegExp(String.raw`^.*${setting}\s*=`), '')
      .replace(/[\p{Cf}\p{Quotation_Mark}`]/gu, '')
      .trim();
  const pasted = prompts.password({
    message: `Paste the ${label}`,
    validate: (typed) => (tidy(typed) ? undefined : 'Paste the token, or press Ctrl+C to stop.'),
  });
  return tidy(await answer(pasted));
}

async function askAfterFailure({ isMalformed }: Check): Promise<'paste' | 'check' | 'save'> {
  if (isMalformed) return 'paste';
  return answer(
    prompts.select({
      message: 'What now?',
      options: [
        { value: 'paste', label: 'Paste another token' },
        { value: 'check', label: 'Check this one again' },
        { value: 'save', label: 'Save it anyway' },
      ] as const,
    }),
  );
}

/** Shows what the platform says. A line that passes is shown once, and then noted in `shown`. */
async function check(guide: Guide, env: Env, shown = new Set<string>()): Promise<Check> {
  const spinner = prompts.spinner();
  spinner.start(`Checking with ${guide.name}`);
  const result = await checkSettings(guide, env).finally(() => spinner.clear());
  for (const { subject, ok, detail } of result.findings) {
    const line =
      detail.startsWith(subject) || result.isMalformed ? detail : `${subject}: ${detail}`;
    if (!ok) log.error(line);
    else if (!shown.has(line)) log.success(line);
    shown.add(line);
  }
  return result;
}

function passes({ findings }: Check): boolean {
  return findings.every(({ ok }) => ok);
}

/** Offers to write a systemd unit, and returns the lines that say how to start the bot. */
async function chooseHowToStart(): Promise<string[]> {
  if (existsSync(INSTALLED_UNIT)) return ['Start the bot: sudo systemctl restart yukon'];
  const byHand = ['Start the bot: npx yukon start'];
  if (process.platform !== 'linux') return byHand;
  const message = existsSync(UNIT_FILE)
    ? `Replace ${UNIT_FILE}, the systemd unit in this folder?`
    : 'Write a systemd unit, so that the bot starts at boot?';
  if (!(await answer(prompts.confirm({ message, initialValue: false })))) return byHand;
  const unit = unitFor(thisService((await loadEnv()).env));
  await writeFile(UNIT_FILE, unit).catch((error: unknown) => {
    throw new UsageError(`Cannot write ${UNIT_FILE}: ${reasonOf(error)}.`);
  });
  log.success(`Wrote ${resolve(UNIT_FILE)}\nIt runs ${process.execPath}`);
  return [
    `Install the unit: sudo cp ${UNIT_FILE} ${INSTALLED_UNIT}`,
    'Start the bot: sudo systemctl enable --now yukon',
  ];
}
