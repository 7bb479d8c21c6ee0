import { seenMarks } from './inbound/seen.ts';
import { installRecords } from './install/installs.ts';
import { ledgerEntries } from './outbound/ledger.ts';
import { trashedFiles } from './outbound/trash.ts';
import { swapReports } from './outbound/uploads.ts';

export const FORMATS = [installRecords, ledgerEntries, seenMarks, swapReports, trashedFiles];
