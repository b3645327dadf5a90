import type { MonitorStatus, Period } from '../../contract';

/** What each of the monitor's views is given. */
export interface ViewProps {
  status: MonitorStatus;
  period: Period;
}
