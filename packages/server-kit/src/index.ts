import './schema/tables';

export { findAccount, FIRST_LOGIN, normalizeLogin } from './access/accounts';
export type { Account } from './access/accounts';
export { loadActor, scopeOf, systemActor, withAllRights } from './access/actor';
export {
  EVERYTHING,
  loadRoles,
  loadUnits,
  rightsOf,
  rolesOf,
  scopeOfRole,
  unitAndBelow,
} from './access/rights';
export type { Role, UnitLink } from './access/rights';
export { audit, scrubChange } from './audit/audit-log';
export { changesBetween } from './audit/changes-between';
export { logError, reportFailure } from './audit/error-log';
export { actionLabels, labelsOfEntry, RECORD_ACTIONS, resourceLabels, resourcesNamed } from './audit/labels';
export type { Resource } from './audit/labels';
export { logLogin } from './audit/login-log';
export { networkOf } from './audit/network';
export { trustedProxies } from './audit/origin';
export { LOG_LEVELS, processLog } from './audit/process-log';
export type { LogLevel } from './audit/process-log';
export { scrub, scrubLine } from './audit/scrub';
export { explained, oneLineOf, repeated, wholeNumber } from './cli/arguments';
export { runInCheckout } from './cli/checkout';
export { asAccount, demoOption, inStore, withAccount, withStore } from './cli/local-store';
export type { Cli } from './cli/local-store';
export { objectStoreSettings } from './cli/object-store-settings';
export { placesOf, serverOrigin, storeLocation } from './cli/store-location';
export { printable, printableJson, tableOf } from './cli/terminal';
export type { Actor, DataScope, Rights } from './core/actor';
export { cacheFigures, clearCacheHere, namedCache } from './core/caches';
export type { CacheFigures } from './core/caches';
export { assertUnique, createCatalog, declaredBy, registered } from './core/catalog';
export type { Catalog } from './core/catalog';
export { longJump, noteTime, trustedTime } from './core/clock';
export { joined } from './core/context';
export type { Context, Handle, Origin, Store, WriteContext } from './core/context';
export { setting } from './core/environment';
export { foldForSearch } from './core/fold';
export { installOnce } from './core/install-once';
export type { Feature, ServerModule } from './core/module';
export { outageOf } from './core/outage';
export { countRows, readPage } from './core/read-page';
export { invalidField, Refusal } from './core/refusal';
export { readSetting, writeSetting } from './core/settings';
export { turnsOfEachUser } from './core/turns';
export { holdersOf, NOTIFICATION_TOPIC, notify } from './events/notifications';
export type { Notification } from './events/notifications';
export { announce, topicVersions } from './events/topics';
export { demoPicture } from './files/demo-picture';
export { holdingFiles, refuseWhileHeld } from './files/file-holds';
export { abandonFile, adoptFile, holdFile, sweepLooseFiles } from './files/loose-files';
export { ATTACHMENT_KINDS, attachmentKindOf } from './files/media-types';
export type { FileKind } from './files/media-types';
export { streamUpload } from './files/stream-upload';
export {
  findUpload,
  forgetUpload,
  keyOf,
  pictureKind,
  readUpload,
  removeFile,
  removeUpload,
  sendUpload,
  storeFile,
  storePicture,
  storeStream,
  uploadsOf,
} from './files/uploads';
export type { Upload } from './files/uploads';
export { browserSession } from './http/authenticate';
export { acceptsEncoding, compress } from './http/compression';
export { createHttp } from './http/create-http';
export { offerAs, sendTable, TABLE_TYPES } from './http/download';
export { forgetReplies } from './http/kept-replies';
export { callOf } from './http/mount-route';
export { cleanFileName } from './http/multipart';
export { accountIdOf, route, sessionOf, writeRoute } from './http/route';
export type { Call, Route } from './http/route';
export { streamedBody } from './http/streamed-body';
export { parseInput } from './http/validation';
export { workInBackground } from './jobs/background';
export { cancelReason, findJob, freshStart, haltOf, queueJob, queueSystemJob, SYSTEM_JOB } from './jobs/jobs';
export type { JobKind, RunningJob } from './jobs/jobs';
export { runJob } from './jobs/run-job';
export { stallOf } from './jobs/stalls';
export { restoreDefaultMenus } from './menu/default-menus';
export type { MenuPageDefault } from './menu/default-menus';
export type { FirstStep, SearchSource, TileSource } from './overview/sources';
export type { Restore, RestoreWarning } from './restore/restore';
export { hashSecret, newSecret } from './secrets/random';
export type { SecretBox } from './secrets/secret-box';
export {
  permissionsOfToken,
  revokeApiToken,
  revokeApiTokens,
  revokeConsoleTokens,
  TOKEN_PREFIX,
  usableApiTokens,
} from './sessions/api-tokens';
export { hashPassword, randomPassword, verifyPassword } from './sessions/passwords';
export { POLICY_LOCK, policyRow, readPolicy } from './sessions/policy';
export {
  accountsWithSecondFactor,
  findSecondFactor,
  needsSecondFactor,
  removeSecondFactor,
  totpPurpose,
} from './sessions/second-factor';
export {
  endSessions,
  expireSessions,
  keepAlive,
  liveSessions,
  sessionCookieName,
  sweepSessions,
} from './sessions/sessions';
export type { Session } from './sessions/sessions';
export { countAttempt, forgive, isUsedUp, sweepThrottles } from './sessions/throttle';
export type { Limit } from './sessions/throttle';
export type { Chunks, FileStore } from './storage/files';
export { ObjectStoreError } from './storage/object-store';
export type { ObjectStore } from './storage/object-store';
export { actingAs, inNameOf } from './store/acting-as';
export type { StoreLocation } from './store/connect';
export { installDefaults, newStoreId } from './store/defaults';
export { isInUse } from './store/in-use';
export { migrationsOf } from './store/migrations';
export { openFiles } from './store/open-files';
export { filesAreInUse } from './store/peers';
export { openParts, openStore } from './store/store';
export {
  DAY,
  horizon,
  HOUR,
  insertMany,
  MINUTE,
  newId,
  runningInstances,
  timestamp,
  upsert,
} from '@qmc/database';
export type { Db, Flag, Migration, RecordColumns, Snapshot, Tables } from '@qmc/database';
