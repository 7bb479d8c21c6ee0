import type { Formats } from '../common/adapter.ts';
import { Group } from './logins.ts';
import { Stamp } from './presence.ts';
import { Thread } from './private-threads.ts';

export const FORMATS: Formats = {
  guild: Stamp,
  logins: Group,
  'private-thread': Thread,
  'roll-call': Stamp,
};
