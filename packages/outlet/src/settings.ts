import { readSetting, writeSetting } from '@qmc/server-kit';
import type { Call, Db } from '@qmc/server-kit';

const SETTING = 'outlet';

export interface OutletSettings {
  enabled: boolean;
  /** Where the public reaches this server, without a closing slash. */
  address: string | null;
  /** For each visitor's address, on each instance. */
  callsPerMinute: number;
  /** The paths of the directories that are switched on. */
  directories: string[];
}

const DEFAULTS: OutletSettings = { enabled: false, address: null, callsPerMinute: 600, directories: [] };

export async function readOutlet(db: Db): Promise<OutletSettings> {
  return {
    ...DEFAULTS,
    ...(JSON.parse((await readSetting(db, SETTING)) ?? '{}') as Partial<OutletSettings>),
  };
}

export function writeOutlet(db: Db, settings: OutletSettings): Promise<void> {
  return writeSetting(db, SETTING, JSON.stringify(settings));
}

/** What the outlet's paths are appended to. Other sites need whole addresses. */
export async function outletAddress({ db, request }: Call): Promise<string> {
  return (await readOutlet(db)).address ?? `${request.protocol}://${request.host}`;
}
