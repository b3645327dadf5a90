export { findAccount, FIRST_LOGIN, normalizeLogin } from './access/accounts';
export type { Account } from './access/accounts';
export { loadActor, scopeOf, systemActor, withAllRights } from './access/actor';
export type { Actor } from './access/actor';
export {
  EVERYTHING,
  loadRoles,
  loadUnits,
  rightsOf,
  rolesOf,
  scopeOfRole,
  unitAndBelow,
} from './access/rights';
export type { DataScope, Rights, Role, UnitLink } from './access/rights';
export { audit, scrubChange } from './audit/audit-log';
export { changesBetween } from './audit/changes-between';
export { logError, reportFailure } from './audit/error-log';
export { actionLabels, labelsOfEntry, resourceLabels, resourcesNamed } from './audit/labels';
export { logLogin } from './audit/login-log';
export { networkOf } from './audit/network';
export { trustedProxies } from './audit/origin';
export { LOG_LEVELS, processLog } from './audit/process-log';
export type { LogLevel } from './audit/process-log';
export { scrub, scrubLine } from './audit/scrub';
export { cacheFigures, clearCacheHere, namedCache } from './caches';
export type { CacheFigures } from './caches';
export { declaredBy, registered } from './catalog';
export type { Catalog } from './catalog';
export { explained, oneLineOf, repeated, wholeNumber } from './cli/arguments';
export { runInCheckout } from './cli/checkout';
export { demoOption, inStore, withAccount, withStore } from './cli/local-store';
export type { Cli } from './cli/local-store';
export { objectStoreSettings } from './cli/object-store-settings';
export { placesOf, serverOrigin, storeLocation } from './cli/store-location';
export { printable, printableJson, tableOf } from './cli/terminal';
export { longJump, noteTime, trustedTime } from './clock';
export type { Context, Origin, WriteContext } from './context';
export type { Cell, Snapshot, TableShape } from './database/bulk';
export type { Database, Db } from './database/database';
export { insertMany } from './database/insert-many';
export { runningServers } from './database/instances';
export { appliedMigrations, applyMigrations } from './database/migrate';
export type { Migration } from './database/migrate';
export type { MonitoringTables } from './database/monitoring-tables';
export { SLOW_QUERY_MS } from './database/query-watch';
export type { SlowQuery } from './database/query-watch';
export { schemaOf } from './database/schema-of';
export { dropSideIndexes } from './database/side-index';
export type { Flag, RecordColumns, Tables } from './database/tables';
export type { DatabaseUsage } from './database/usage';
export { setting } from './environment';
export { holdersOf, NOTIFICATION_TOPIC, notify } from './events/notifications';
export { announce, topicVersions } from './events/topics';
export { rowsToExport } from './exports/export-records';
export { attachmentKind, filesOf, readableFile } from './files/attachments';
export { demoPicture } from './files/demo-picture';
export { holdingFiles, refuseWhileHeld } from './files/file-holds';
export { abandonFile, adoptFile, holdFile, sweepLooseFiles } from './files/loose-files';
export { filesIn, routesWithMainFile, setMainFile } from './files/main-file';
export type { FileKind } from './files/media-types';
export {
  bringBack,
  findRemoved,
  purgeRemovedAttachments,
  removedAttachments,
  setAside,
} from './files/removed-attachments';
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
} from './files/uploads';
export type { Upload } from './files/uploads';
export { browserSession } from './http/authenticate';
export { createHttp } from './http/create-http';
export { offerAs, sendTable, TABLE_TYPES } from './http/download';
export { callOf } from './http/mount-route';
export { accountIdOf, route, sessionOf, writeRoute } from './http/route';
export type { Call, Route } from './http/route';
export { streamedBody } from './http/streamed-body';
export { hashSecret, newId, newSecret } from './ids';
export { folded, namesIn } from './imports/identity';
export { importRoutes } from './imports/import-routes';
export type { ImportedFiles } from './imports/imported-files';
export type { Findings, Importer } from './imports/importer';
export { sendTemplate } from './imports/template';
export { workInBackground } from './jobs/background';
export { cancelReason, freshStart, haltOf, queueJob, queueSystemJob, SYSTEM_JOB } from './jobs/jobs';
export type { JobKind, RunningJob } from './jobs/jobs';
export { listMenuPage, restoreDefaultMenus } from './menu/default-menus';
export type { MenuPageDefault } from './menu/default-menus';
export { menuFor } from './menu/user-menu';
export type { Feature, OwnDictionary, ServerModule } from './module';
export { announceDictionary, dictionaryValueUses } from './options/dictionaries';
export { matchOptions } from './options/match-options';
export { selectOptions } from './options/options';
export { outageOf } from './outage';
export { escapeHtml, HTML, refusingInHtml, sendHtml } from './outlet/html-page';
export { allowOrigin, outletRoute } from './outlet/outlet-route';
export { outletAddress, readOutlet, writeOutlet } from './outlet/settings';
export type { OutletSettings } from './outlet/settings';
export { fillListStep } from './overview/first-steps';
export { recordSearch } from './overview/search';
export type { SearchSource } from './overview/search';
export { countInList, monthlyTrend, monthRange } from './overview/tiles';
export type { ListPage, TileSource } from './overview/tiles';
export { oneWithActions, withActions } from './records/action-checks';
export { actionRules, obstacle } from './records/action-rules';
export type { ActionPage, ActionRule, ActionValues } from './records/action-rules';
export { addRecord } from './records/add-record';
export { changedFields } from './records/change';
export type { RowOf } from './records/columns';
export { conditionsOf } from './records/conditions';
export { contactSources, readContacts } from './records/contacts';
export type { Contact, ContactSource } from './records/contacts';
export type { Derivation } from './records/derive';
export { recordEngine } from './records/engine';
export { lockGuard } from './records/guards';
export type { Attempt, RecordGuard, Veto } from './records/guards';
export { actionLabel } from './records/history';
export { statusToday } from './records/lapse';
export { rowsFound } from './records/list-query';
export { mergeRecords } from './records/merge';
export { moveRecord, reordered } from './records/ordering';
export type { Move } from './records/ordering';
export { presentChanges } from './records/present';
export type { RawChanges } from './records/present';
export { countRecords, findRecord, getRecord, getRecords, listRecords } from './records/read-records';
export { recordRoutes } from './records/record-routes';
export { recordTypeOf, recordTypes } from './records/record-types';
export { deleteRecords, restoreRecords } from './records/recycle-bin';
export { applyAction, runAction } from './records/run-action';
export { assertInScope, inScope, isInScope, outOfScope, reachedBy, readsAll } from './records/scope';
export { foldForSearch, spellingsOf } from './records/search-keys';
export { readableRows } from './records/stored-records';
export { changeRecord, updateRecord, updateRecords } from './records/update-records';
export { invalidField, Refusal } from './refusal';
export type { Restore, RestoreWarning } from './restore/restore';
export { closeGap, endHold, heldSince, holdUntilReconciled, restoreGap } from './restore/restore-gap';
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
export { figuresFor } from './statistics/figure';
export type { Figure } from './statistics/figure';
export { breakdownsOfFigure, totalOfFigure } from './statistics/report';
export { actingAs } from './store/acting-as';
export type { StoreLocation } from './store/connect';
export { installDefaults, newStoreId } from './store/defaults';
export type { Chunks, FileStore } from './store/files';
export { isInUse } from './store/in-use';
export { installOnce } from './store/install-once';
export { migrationsOf } from './store/migrations';
export { ObjectStoreError } from './store/object-store';
export type { ObjectStore } from './store/object-store';
export { openFiles } from './store/open-files';
export { filesAreInUse } from './store/peers';
export { readSetting, writeSetting } from './store/settings';
export { joined, openParts, openStore } from './store/store';
export type { Handle, Store } from './store/store';
export { DAY, horizon, HOUR, MINUTE, timestamp } from './time';
export { turnsOfEachUser } from './turns';
