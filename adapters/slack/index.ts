import type { ConfigurePlatform } from '../common/adapter.ts';
import { openAdapter } from './adapter.ts';
import { diagnose } from './diagnose.ts';
import { readSettings } from './settings.ts';

export { slackManifest } from './manifest.ts';

export const configureSlack: ConfigurePlatform = (env, shared) => {
  const settings = readSettings(env, shared);
  return (
    settings && { open: (host) => openAdapter(settings, host), diagnose: () => diagnose(settings) }
  );
};
