import type { Feature } from '../play/feature.ts';
import { checks, checkTimeouts } from './record.ts';
import { answerQuestion, closeAbandoned, skipBoard, startCheck } from './run.ts';

/** An admin tries the real platform: posts, clicks, pictures and a DM. */
export const check = {
  commands: { 'admin check': startCheck },
  controls: { check: answerQuestion, 'check-skip': skipBoard },
  records: [checks],
  jobs: [{ queue: checkTimeouts, run: closeAbandoned }],
} satisfies Feature;
