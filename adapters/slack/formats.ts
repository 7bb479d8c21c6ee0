import type { Formats } from '../common/adapter.ts';
import { markSchema } from './inbound/seen.ts';
import { installSchema } from './install/installs.ts';
import { entrySchema } from './outbound/ledger.ts';
import { trashSchema } from './outbound/trash.ts';
import { swapsSchema } from './outbound/uploads.ts';

export const FORMATS: Formats = {
  install: installSchema,
  message: entrySchema,
  seen: markSchema,
  swaps: swapsSchema,
  trash: trashSchema,
};
