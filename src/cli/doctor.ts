import { SettingError, type Env, type Finding } from '../../adapters/common/adapter.ts';
import { RecordStore } from '../store/record-store.ts';
import { examineHttp } from './doctor-http.ts';
import { loadEnv } from './env.ts';
import { reasonOf, UsageError } from './errors.ts';
import { picturesWarning } from './pictures.ts';
import { configurePlatform, PLATFORMS } from './platforms.ts';
import { plantProbe } from './probe.ts';
import { startProxy } from './proxy-setting.ts';
import { redactor } from './redact.ts';
import { readSettings, type Settings } from './settings.ts';
import {
  connectStore,
  DAMAGE_REMEDY,
  flawWarning,
  readStoreSetting,
  RISK_ADVICE,
  storeProblem,
  type StoreSetting,
} from './store-setting.ts';
import { examineClock } from './store-clock.ts';
import { refuseUnmeantStore, strayNames, straysInEnvironment } from './stray-names.ts';
import { examineRecords } from './unreadable.ts';

/** What `doctor` has been asked to change. */
export interface Repairs {
  readonly setAside?: boolean;
  readonly acceptClock?: boolean;
}

type Findings = AsyncGenerator<Finding>;

/** Checks all that it can: a failure skips only the checks that depend on it. */
export function examine(repairs: Repairs): Findings {
  return section('Settings', async function* () {
    const { env, namesInFile, withComments } = await loadEnv();
    const { settings, problems } = readSettings(env, withComments);
    const strays = [...strayNames(namesInFile), ...straysInEnvironment(env, namesInFile)];
    problems.push(...strays.map(({ problem }) => problem));
    for (const detail of problems) yield { subject: 'Settings', ok: false, detail };
    if (problems.length === 0) yield { subject: 'Settings', ok: true, detail: 'All can be read.' };
    const proxy = await startProxy(env);
    if (proxy) yield proxy;
    yield* section('Store', () => {
      const store = readStoreSetting(env, withComments);
      refuseUnmeantStore(strays, env, store);
      return examineStore(store, settings, repairs);
    });
    const noPictures = picturesWarning();
    yield { subject: 'Pictures', ok: !noPictures, detail: noPictures ?? 'Boards can be drawn.' };
    const redact = redactor(env);
    for await (const finding of examinePlatforms(env, settings)) {
      yield { ...finding, detail: redact(finding.detail) };
    }
  });
}

async function* examinePlatforms(env: Env, settings: Settings): Findings {
  const inUse: string[] = [];
  for (const platform of PLATFORMS) {
    yield* section(platform.name, async function* () {
      inUse.push(platform.name);
      const setup = await configurePlatform(platform, env, settings);
      if (setup) yield* await setup.diagnose();
      else inUse.pop();
    });
  }
  if (inUse.length > 0) return;
  const detail = 'No tokens are set, so yukon start runs the playground.';
  yield { subject: 'Platforms', ok: true, detail };
}

/** Turns whatever stops a check into its last finding. */
async function* section(subject: string, check: () => Findings): Findings {
  try {
    yield* check();
  } catch (error) {
    const explained = error instanceof SettingError || error instanceof UsageError;
    const detail = explained ? error.message : `The check failed: ${reasonOf(error)}. Try again.`;
    yield { subject, ok: false, detail };
  }
}

async function* examineStore(
  setting: StoreSetting,
  settings: Settings,
  repairs: Repairs,
): Findings {
  const store = await connectStore(setting);
  try {
    const flaw = flawWarning(setting);
    if (flaw) yield { subject: 'Store', ok: false, detail: flaw };
    await checkIntegrity(setting);
    const records = new RecordStore(store, () => undefined);
    const probe = await plantProbe(records).catch((error: unknown) => {
      throw storeProblem(setting, error);
    });
    yield { subject: 'Store', ok: true, detail: `${setting.label} can be read and written.` };
    for (const risk of await store.risks()) {
      // Some hosted services have no append-only file, and keep a replica instead.
      yield { subject: 'Store', ok: risk === 'no-append-only-file', detail: RISK_ADVICE[risk] };
    }
    yield* section('HTTP', () => examineHttp(records, probe, settings));
    await probe.remove();
    yield await examineRecords(store, repairs.setAside === true);
    yield await examineClock(store, repairs.acceptClock === true);
  } finally {
    await store.close();
  }
}

async function checkIntegrity({ file }: StoreSetting): Promise<void> {
  const damage = file && (await import('../store/damage.ts')).findDamage(file);
  if (damage) throw new UsageError(`${file} is damaged (${reasonOf(damage)}). ${DAMAGE_REMEDY}.`);
}
