import type { Formats } from '../common/adapter.ts';
import { Dm } from './direct-messages.ts';
import { Group } from './logins.ts';
import { Stamp } from './presence.ts';
import { Thread } from './private-threads.ts';

export const FORMATS: Formats = {
  dm: Dm,
  guild: Stamp,
  logins: Group,
  'private-thread': Thread,
  'roll-call': Stamp,
};
