export type { Bulk, Cell, Snapshot, TableShape } from './bulk';
export { catchUp, fillAtOnce } from './catch-up';
export type { Gap } from './catch-up';
export { isBusy, isUniqueViolation } from './database';
export type { Database, Db, Lock } from './database';
export { newId } from './ids';
export { insertMany } from './insert-many';
export { announceServer, runningInstances, runningServers, SILENCE_MS } from './instances';
export type { Instance, Peers } from './instances';
export { isConnectionLost } from './lost-connection';
export {
  applyMigrations,
  checkUpgrade,
  createMigrationTables,
  migrate,
  planUpgrade,
  storedMigration,
} from './migrate';
export type { MigrateOptions } from './migrate';
export { isCompatible } from './migration';
export type { Migration, Migrations } from './migration';
export { openPostgres } from './postgres';
export { SLOW_QUERY_MS } from './query-watch';
export type { SlowStatement } from './query-watch';
export { schemaOf } from './schema-of';
export { dropSideIndexes } from './side-index';
export type { Hits, SideIndex } from './side-index';
export { openSqlite } from './sqlite';
export { assertSqliteBinding } from './sqlite-binding';
export type { Flag, RecordColumns, Tables } from './tables';
export { DAY, horizon, HOUR, MINUTE, timestamp } from './time';
export { upsert } from './upsert';
export type { DatabaseUsage } from './usage';
