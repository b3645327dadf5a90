import { readFileSync } from 'node:fs';
import type { Qmc } from './qmc';

/** The highest resident memory so far of the server, plus that of its parse worker if it has one now. Linux only. */
export function peakMb(qmc: Qmc) {
  const { pid } = qmc.server.child;
  const workers = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
  const peakOf = (each) => {
    try {
      return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${each}/status`, 'utf8'))[1]) / 1024;
    } catch (error) {
      // A worker may end at any moment.
      if (each === pid) throw error;
      return 0;
    }
  };
  return [pid, ...workers].reduce((total, each) => total + peakOf(each), 0);
}
