import { SettingError, type PlatformSetup } from '../../../adapters/common/adapter.ts';
import type { Log } from '../../app/contract/app.ts';
import { loadEnv } from '../env.ts';
import { reasonOf } from '../errors.ts';
import { outliveOutput } from '../output.ts';
import { picturesWarning } from '../pictures.ts';
import { configurePlatform, PLATFORM_SETTINGS, PLATFORMS } from '../platforms.ts';
import { startProxy } from '../proxy-setting.ts';
import { redactor } from '../redact.ts';
import { readSettings } from '../settings.ts';
import { connectStore, flawWarning, readStoreSetting, RISK_ADVICE } from '../store-setting.ts';
import { refuseUnmeantStore, strayNames, straysInEnvironment } from '../stray-names.ts';
import { createLog } from './log.ts';

/** Runs the bot as this process, from reading its settings to its exit code. */
export async function run(): Promise<never> {
  outliveOutput();
  const { env, namesInFile, withComments } = await loadEnv();
  const { settings, problems } = readSettings(env, withComments);
  if (problems[0]) throw new SettingError(problems[0]);
  const storeSetting = readStoreSetting(env, withComments);
  const proxy = await startProxy(env);
  const platforms: PlatformSetup[] = [];
  for (const platform of PLATFORMS) {
    const setup = await configurePlatform(platform, env, settings);
    if (setup) platforms.push(setup);
  }
  const strays = strayNames(namesInFile);
  // The playground would be a puzzling answer to a token under a mistyped name.
  const lostToken = strays.find(({ meant }) => meant && PLATFORM_SETTINGS.includes(meant));
  if (platforms.length === 0 && lostToken) throw new SettingError(lostToken.problem);
  strays.push(...straysInEnvironment(env, namesInFile));
  if (platforms.length > 0) refuseUnmeantStore(strays, env, storeSetting);

  const redact = redactor(env);
  const log = await createLog(settings.logLevel, redact, process.stderr);
  const store = await connectStore(storeSetting);
  const risks = await store.risks();
  const { openBot } = await import('./bot.ts');
  const bot = await openBot({ settings, platforms, store, log }).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });
  const warnings = [
    ...strays.map(({ problem }) => problem),
    ...risks.map((risk) => RISK_ADVICE[risk]),
    flawWarning(storeSetting),
    picturesWarning(),
  ];
  for (const warning of warnings) if (warning) log.warn({}, warning);
  if (proxy) log[proxy.ok ? 'info' : 'warn']({}, proxy.detail);

  // Every game is in the store, so an error that escapes a platform's library can spoil nothing.
  process.on('unhandledRejection', (err) => log.error({ err }, 'A promise was left to fail'));
  process.on('uncaughtException', (err) => log.error({ err }, 'An error was left uncaught'));
  const exitCode = await new Promise<number>((resolve) => {
    onStopRequest(() => resolve(0));
    void bot.failure.then(({ message }) => {
      console.error(redact(message));
      resolve(1);
    });
    bot.start().then(
      () => {
        log.info({ url: bot.url, store: storeSetting.label }, 'Yukon is running');
        if (platforms.length === 0) announcePlayground(bot.url, log);
      },
      (error: unknown) => {
        const advice = `Yukon could not start: ${reasonOf(error)}. Run yukon doctor to find out why.`;
        console.error(redact(error instanceof SettingError ? error.message : advice));
        resolve(1);
      },
    );
  });
  if (exitCode === 0) log.info({}, 'Stopping');
  const finished = await bot.stop();
  // The platforms' libraries leave timers behind that would keep the process alive.
  process.exit(finished ? exitCode : 1);
}

function onStopRequest(stop: () => void): void {
  // These stay on, because npm passes a second copy of each Ctrl+C along.
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, stop);
  // npm passes SIGTERM only to the shell that it started, and some shells die without passing it on.
  if (!['start', 'npx'].includes(process.env.npm_lifecycle_event ?? '')) return;
  const shell = process.ppid;
  setInterval(() => {
    if (process.ppid !== shell) stop();
  }, 250).unref();
}

function announcePlayground(url: string, log: Log): void {
  if (!/^http:\/\/(127\.|\[::1\])/.test(url)) {
    log.warn({}, 'The playground has no log-in, and HOST opens it to other machines');
  }
  console.log(`Play Yukon at ${url.replace(/\/\/(0\.0\.0\.0|\[::\])/, '//127.0.0.1')}`);
}
