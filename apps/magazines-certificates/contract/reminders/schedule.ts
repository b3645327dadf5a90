import { defineOperation, integerBetween } from '@qmc/contract';
import * as z from 'zod/mini';
import { certificate } from '../certificates/certificate';
import { REMIND } from './due';

/** The days before its date on which a certificate's holder can be reminded. */
export const REMINDER_STAGES = [180, 90, 60, 30, 7] as const;

const schedule = {
  /** With none, nothing is sent. */
  kinds: z.array(z.enum(['expiry', 'audit'])).check(z.maxLength(2)),
  channel: z.enum(['mail', 'sms']),
  days: z
    .array(integerBetween(1, REMINDER_STAGES[0]))
    .check(z.minLength(1, '请至少选择一个提前天数'), z.maxLength(10)),
};

const common = { access: { permission: REMIND }, resource: certificate.name };

export const selectReminderSchedule = defineOperation({
  ...common,
  path: '/api/qualityManage/reminder/selectSchedule',
  summary: '定时提醒的设置，以及最近一天的情况',
  output: z.object({ ...schedule, ranOn: z.nullable(z.string()), problem: z.nullable(z.string()) }),
});

export const updateReminderSchedule = defineOperation({
  ...common,
  path: '/api/qualityManage/reminder/updateSchedule',
  summary: '设置定时提醒',
  input: z.strictObject(schedule),
});

export type ReminderSchedule = z.output<typeof updateReminderSchedule.input>;
