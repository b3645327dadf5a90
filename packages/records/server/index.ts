import './storage/tables';

export { oneWithActions, withActions } from './actions/action-checks';
export { actionRules, obstacle } from './actions/action-rules';
export type { ActionPage, ActionRule, ActionValues } from './actions/action-rules';
export { applyAction, runAction } from './actions/run-action';
export { tellHolders } from './actions/tell-holders';
export { recordEngine } from './engine/engine';
export { indexIfLarge } from './engine/index-large-tables';
export { filesIn, routesWithMainFile, setMainFile } from './engine/main-file';
export { otherListsRoute } from './engine/other-lists';
export { recordRoutes } from './engine/record-routes';
export { rowsToExport } from './exports/export-records';
export { attachmentKind, filesOf, readableFile } from './files/attachments';
export {
  bringBack,
  findRemoved,
  purgeRemovedAttachments,
  removedAttachments,
  setAside,
} from './files/removed-attachments';
export { folded, namesIn } from './imports/identity';
export { importRoutes } from './imports/import-routes';
export type { ImportedFiles } from './imports/imported-files';
export type { Findings, Importer } from './imports/importer';
export { sendTemplate } from './imports/template';
export { announceDictionary, dictionaryValueUses } from './options/dictionaries';
export type { OwnDictionary } from './options/dictionaries';
export { matchOptions } from './options/match-options';
export { selectOptions } from './options/options';
export { actionTodo } from './overview/action-todo';
export { fillListStep } from './overview/first-steps';
export { listMenuPage } from './overview/menu-page';
export { recordSearch } from './overview/search';
export { countInList, listTodo, monthlyTrend, monthRange } from './overview/tiles';
export type { ListPage } from './overview/tiles';
export { contactSources, readContacts } from './reading/contacts';
export type { Contact, ContactSource } from './reading/contacts';
export { actionLabel } from './reading/history';
export { presentChanges } from './reading/present';
export type { RawChanges } from './reading/present';
export { countRecords, findRecord, getRecord, getRecords, listRecords } from './reading/read-records';
export { readTimeline } from './reading/timeline';
export type { TimelineSource } from './reading/timeline';
export { figuresFor } from './statistics/figure';
export type { Figure } from './statistics/figure';
export { breakdownsOfFigure, measuresOfFigure, totalOfFigure, totalsOfFigures } from './statistics/report';
export type { RowOf } from './storage/columns';
export { isWithinDays, onEachEnd } from './storage/computed-filters';
export type { ComputedFilter } from './storage/computed-filters';
export { conditionsOf } from './storage/conditions';
export type { Derivation } from './storage/derive';
export { lockGuard } from './storage/guards';
export type { Attempt, RecordGuard, Veto } from './storage/guards';
export { statusToday } from './storage/lapse';
export { rowsFound } from './storage/list-query';
export { recordTypeOf, recordTypes } from './storage/record-types';
export { assertInScope, inScope, isInScope, outOfScope, reachedBy, readsAll } from './storage/scope';
export { spellingsOf } from './storage/search-keys';
export { rareCandidates } from './storage/shortcuts';
export { readableRows } from './storage/stored-records';
export { addRecord } from './writing/add-record';
export { changedFields } from './writing/change';
export { mergeRecords } from './writing/merge';
export { moveRecord, reordered } from './writing/ordering';
export type { Move } from './writing/ordering';
export { deleteRecords, restoreRecords } from './writing/recycle-bin';
export { closeGap, endHold, heldSince, holdUntilReconciled, restoreGap } from './writing/restore-gap';
export { changeRecord, updateRecord, updateRecords } from './writing/update-records';
