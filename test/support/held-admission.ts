import { setImmediate } from 'node:timers/promises';
import { Admission } from '../../adapters/common/admission.ts';

/** The real queue in a process that the test stalls: nothing is decided until `release`. */
export function heldAdmission() {
  const clock = { now: 0 };
  const shed: string[] = [];
  let open!: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  let entered = 0;
  class Counted extends Admission {
    override enter(...arrival: Parameters<Admission['enter']>) {
      entered++;
      return super.enter(...arrival);
    }
  }
  const admission = new Counted((platform, reason) => shed.push(`${platform} ${reason}`), {
    now: () => clock.now,
    idleMs: () => 0,
    nextTurn: () => opened.then(() => setImmediate()),
  });
  return { admission, clock, shed, entered: () => entered, release: open };
}
