import { route } from '@qmc/server-kit';
import type { Feature } from '@qmc/server-kit';
import { REMIND, reminderApi } from '../../contract';
import { migrations } from './migrations';
import { runSchedule, scheduleAlert, scheduleRoutes } from './schedule';
import { previewReminder, sendReminder } from './send';
import { listSends, sendDetail } from './sends';
import { tiles } from './tiles';

export const reminders: Feature = {
  migrations,
  routes: [
    route(reminderApi.preview, (draft, call) => previewReminder(call, draft)),
    route(reminderApi.send, (request, call) => sendReminder(call, request)),
    route(reminderApi.selectList, ({ page }, call) => listSends(call, page)),
    route(reminderApi.detail, ({ id }, call) => sendDetail(call, id)),
    ...scheduleRoutes,
  ],
  permissions: [{ code: REMIND, label: '向持证企业发送提醒', roles: ['certification-clerk'] }],
  tiles: [tiles, scheduleAlert],
  soonAndHourly: [runSchedule],
};
