import type { ConfigurePlatform } from '../common/adapter.ts';
import { openAdapter } from './adapter.ts';
import { diagnose } from './diagnose.ts';
import { readSettings } from './settings.ts';

export const configureDiscord: ConfigurePlatform = (env, { publicUrl }) => {
  const settings = readSettings(env);
  return (
    settings && {
      open: (host) => openAdapter(settings, host),
      diagnose: () => diagnose(settings, publicUrl),
    }
  );
};
