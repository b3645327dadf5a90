import { route } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import { mailFromNotice, smsFromNotice } from '../../../contract';
import { noticeMail } from './notice-mail';
import { readPublished } from './published';

export const fromNoticeRoutes: Route[] = [
  route(mailFromNotice, ({ noticeId }, call) => noticeMail(call, noticeId)),
  route(smsFromNotice, ({ noticeId }, call) => readPublished(call, noticeId)),
];
