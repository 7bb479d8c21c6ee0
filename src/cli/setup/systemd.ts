import { userInfo } from 'node:os';
import { dirname, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Env } from '../../../adapters/common/adapter.ts';
import { readStoreSetting } from '../store-setting.ts';

export const UNIT_FILE = 'yukon.service';
export const INSTALLED_UNIT = `/etc/systemd/system/${UNIT_FILE}`;

export interface Service {
  readonly user: string;
  readonly node: string;
  readonly program: string;
  /** Holds .env. */
  readonly folder: string;
  /** The SQLite file, unless the store is Redis. */
  readonly storeFile?: string;
}

/** The bot as it would run now: with this Node, as this user, in this folder. */
export function thisService(env: Env): Service {
  return {
    user: userInfo().username,
    node: process.execPath,
    program: fileURLToPath(new URL('../main.js', import.meta.url)),
    folder: process.cwd(),
    storeFile: readStoreSetting(env).file,
  };
}

export function unitFor({ user, node, program, folder, storeFile }: Service): string {
  const storeFolder = storeFile ? dirname(resolve(folder, storeFile)) : folder;
  const writable = relative(folder, storeFolder).startsWith('..')
    ? [folder, storeFolder]
    : [folder];
  const quoted = (path: string): string => JSON.stringify(path);
  const unit = `[Unit]
Description=Yukon solitaire bot
Wants=network-online.target
After=network-online.target time-sync.target
# Keep trying, however often it fails.
StartLimitIntervalSec=0

[Service]
User=${user}
WorkingDirectory=${folder}
ExecStart=${quoted(node)} ${quoted(program).split('$').join('$$')} start
Restart=always
RestartSec=10
TimeoutStopSec=15

# The bot can write only to its own folders.
ProtectSystem=strict
ProtectHome=read-only
ReadWritePaths=${writable.map(quoted).join(' ')}
PrivateTmp=yes
PrivateDevices=yes
NoNewPrivileges=yes

[Install]
WantedBy=multi-user.target
`;
  // In a unit, a single % starts a placeholder.
  return unit.replaceAll('%', '%%');
}
