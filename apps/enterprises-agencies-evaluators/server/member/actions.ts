import { today } from '@qmc/contract';
import { actionRules } from '@qmc/records/server';
import { member } from '../../contract';

export const memberActions = actionRules(member, {
  // Statistics count members by this day. One who joins again keeps the first.
  admit: { run: (_context, { record, save }) => save({ joinedOn: record.joinedOn ?? today() }) },
});
