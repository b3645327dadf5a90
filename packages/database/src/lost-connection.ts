import type pg from 'pg';

// A connection exception, or a server that is stopping, starting or has crashed.
const SERVER_GONE = /^(08...|57P0[123])$/;

// The driver's own errors have no code, and a socket's look like those of any other service.
const lost = new WeakSet<object>();

export function isConnectionLost(error: unknown): boolean {
  if (typeof error !== 'object' || error === null) return false;
  const { code, message } = error as NodeJS.ErrnoException;
  return (
    lost.has(error) ||
    SERVER_GONE.test(String(code)) ||
    message === 'Client has encountered a connection error and is not queryable'
  );
}

export interface SurvivingPool {
  connect(): Promise<pg.PoolClient>;
  end(): Promise<void>;
}

// Or the locks of an instance whose machine has lost power would hold the others up for two hours.
const WATCH_FOR_SILENCE =
  'set tcp_keepalives_idle = 15; set tcp_keepalives_interval = 5; set tcp_keepalives_count = 3';

/** A lost connection fails its query and is replaced. Unheard, its event would end the process. */
export function survivingPool(pool: pg.Pool): SurvivingPool {
  const note = (error: Error): void => void lost.add(error);
  const watched = new WeakSet<pg.PoolClient>();
  pool.on('error', note);
  pool.on('connect', (client) => client.on('error', note));
  return {
    async connect() {
      const client = await pool.connect().catch((error: unknown) => {
        note(error as Error);
        throw error;
      });
      // A failure here would keep the connection out of the pool for good. The first query meets its cause anyway.
      if (!watched.has(client)) await client.query(WATCH_FOR_SILENCE).catch(() => undefined);
      watched.add(client);
      return client;
    },
    end: () => pool.end(),
  };
}
