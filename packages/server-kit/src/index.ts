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
export { audit } from './audit/audit-log';
export { browserErrorRoute } from './audit/browser-errors';
export { changesBetween } from './audit/changes-between';
export { logError, reportFailure } from './audit/error-log';
export { exportLog } from './audit/export-log';
export type { LogColumn, LogSheet } from './audit/export-log';
export { actionLabels, labelsOfEntry, resourceLabels } from './audit/labels';
export { loggedSteps } from './audit/logged-steps';
export { logLogin } from './audit/login-log';
export { isOpenEntry } from './audit/open-entries';
export { trustedProxies } from './audit/origin';
export { LOG_LEVELS, processLog } from './audit/process-log';
export type { LogLevel } from './audit/process-log';
export { entriesFound, fetchEntries, getEntry, listEntries } from './audit/read-log';
export type { Log, LogRow } from './audit/read-log';
export { scrubLine } from './audit/scrub';
export { bestCopies, copiesIn, COPY_FOLDER, markWhole, nextCopyKey, removeCopy } from './backup/copies';
export { decrypted, encrypted, ENCRYPTED } from './backup/encryption';
export { BACKUP_FOLDER } from './backup/format';
export type { BackupSummary } from './backup/format';
export { backupKey, BEFORE_UPGRADE, newBackupName } from './backup/kept-backups';
export { latestOutsideBackup, noteOutsideBackup } from './backup/outside-backups';
export { readBackup, storeOfBackup } from './backup/read-backup';
export { restoreBackup } from './backup/restore';
export { closeGap, endHold, heldSince, holdUntilReconciled, restoreGap } from './backup/restore-gap';
export type { Restore, RestoreWarning } from './backup/restore-warnings';
export { isOnDataDisk, noRoom, sizesOfBackup, toMakeRoom } from './backup/room';
export { writeBackup, writeDatabaseBackup } from './backup/write-backup';
export { recordTypeOf } from './catalog';
export type { Catalog } from './catalog';
export { clockAlert, longJump, trustedTime } from './clock';
export type { Context, WriteContext } from './context';
export type { Snapshot } from './database/bulk';
export type { Db } from './database/database';
export { insertMany } from './database/insert-many';
export type { Migration } from './database/migrate';
export { SLOW_QUERY_MS } from './database/query-watch';
export type { Flag, RecordColumns, Tables } from './database/tables';
export { setting } from './environment';
export { holdersOf, NOTIFICATION_TOPIC, notify } from './events/notifications';
export { announce, topicVersions } from './events/topics';
export { exportRecords, rowsToExport } from './exports/export-records';
export { attachmentKind, filesOf, readableFile } from './files/attachments';
export { demoPicture } from './files/demo-picture';
export { refuseWhileHeld } from './files/file-holds';
export { abandonFile, adoptFile, holdFile, sweepLooseFiles } from './files/loose-files';
export { filesIn, routesWithMainFile, setMainFile } from './files/main-file';
export type { FileKind } from './files/media-types';
export { bringBack, findRemoved, removedAttachments, setAside } from './files/removed-attachments';
export { streamUpload } from './files/stream-upload';
export {
  findUpload,
  forgetUpload,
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
export { importNow } from './imports/import-now';
export { importRoutes } from './imports/import-routes';
export type { ImportedFiles } from './imports/imported-files';
export type { Findings, Importer } from './imports/importer';
export { sendTemplate } from './imports/template';
export { HOURLY_OF_THE_KIT, workInBackground } from './jobs/background';
export { cancelJob, retryJob } from './jobs/job-commands';
export { countJobs, mayCancel, mayRetry, stateOf } from './jobs/job-states';
export { queueJob, queueSystemJob, SYSTEM_JOB } from './jobs/jobs';
export type { JobKind, RunningJob } from './jobs/jobs';
export { jobKinds } from './jobs/kinds';
export { listMenuPage, restoreDefaultMenus } from './menu/default-menus';
export type { MenuPageDefault } from './menu/default-menus';
export { menuFor } from './menu/user-menu';
export { messengerOf } from './messenger';
export type {
  Letter,
  LetterOutcome,
  Mailing,
  MailingCheck,
  MessageChannel,
  MessageTemplate,
  Messenger,
  SendProgress,
} from './messenger';
export type { OwnDictionary, ServerModule } from './module';
export { clearCache } from './monitoring/cache-clearing';
export { namedCache } from './monitoring/caches';
export { isNearlyFull } from './monitoring/disk';
export type { InstanceReport } from './monitoring/sampler';
export { SILENT_MS } from './monitoring/stored-samples';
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
export { joinParts } from './parts';
export type { Part } from './parts';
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
export { lockGuard } from './records/guards';
export type { Attempt, RecordGuard, Veto } from './records/guards';
export { statusToday } from './records/lapse';
export { rowsFound } from './records/list-query';
export { mergeRecords } from './records/merge';
export { moveRecord, reordered } from './records/ordering';
export type { Move } from './records/ordering';
export { countRecords, findRecord, getRecord, getRecords, listRecords } from './records/read-records';
export { recordRoutes } from './records/record-routes';
export { deleteRecords, restoreRecords } from './records/recycle-bin';
export { applyAction, runAction } from './records/run-action';
export { assertInScope, isInScope, outOfScope, reachedBy } from './records/scope';
export { foldForSearch, spellingsOf } from './records/search-keys';
export { changeRecord, updateRecord, updateRecords } from './records/update-records';
export { invalidField, Refusal } from './refusal';
export {
  createApiToken,
  permissionsOfToken,
  revokeApiToken,
  revokeApiTokens,
  revokeConsoleTokens,
  usableApiTokens,
} from './sign-in/api-tokens';
export { changePolicy } from './sign-in/change-policy';
export { checkSecondFactor } from './sign-in/check-second-factor';
export { guessableBecause } from './sign-in/common-passwords';
export {
  countPasswordAttempt,
  forgivePasswordAttempts,
  holdPassword,
  limitVisits,
  lockedLogins,
  unlockLogin,
  warnIfLocked,
} from './sign-in/lockout';
export { sourceOf } from './sign-in/network';
export { isHandedOutTooLongAgo, isPasswordAged } from './sign-in/password-age';
export { hashPassword, randomPassword, verifyPassword } from './sign-in/passwords';
export { readPolicy } from './sign-in/policy';
export { countRecoveryCodes, renewRecoveryCodes } from './sign-in/recovery-codes';
export { resetPassword, resetSecondFactor } from './sign-in/reset-password';
export {
  accountsWithSecondFactor,
  findSecondFactor,
  needsSecondFactor,
  removeSecondFactor,
  totpPurpose,
} from './sign-in/second-factor';
export {
  endSessions,
  keepAlive,
  liveSessions,
  REMEMBERED_SESSION_MS,
  sessionCookieName,
  startSession,
} from './sign-in/sessions';
export type { OpenedSession, Session } from './sign-in/sessions';
export { countAttempt, forgive, sweepThrottles } from './sign-in/throttle';
export { newTotpSecret, stepOfCode, totpAddress } from './sign-in/totp';
export { figuresFor } from './statistics/figure';
export type { Figure } from './statistics/figure';
export { breakdownsOfFigure, totalOfFigure } from './statistics/report';
export { actingAs } from './store/acting-as';
export type { StoreLocation } from './store/connect';
export type { FileStore } from './store/files';
export { isInUse } from './store/in-use';
export { installOnce } from './store/install-once';
export { ObjectStoreError } from './store/object-store';
export type { ObjectStore } from './store/object-store';
export { openFiles } from './store/open-files';
export { readSetting, writeSetting } from './store/settings';
export { joined, openStore } from './store/store';
export type { Handle, Store } from './store/store';
export { DAY, horizon, HOUR, MINUTE, timestamp } from './time';
export { turnsOfEachUser } from './turns';
