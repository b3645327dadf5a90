import { defineOperation } from '@qmc/contract';
import * as z from 'zod/mini';
import { API_PATHS, MAX_FAILURE_MESSAGE } from './paths';
import { releaseName } from './releases';

export const RELEASE_FAILURES = {
  files: '文件缺失或被改动',
  timeout: '文件没有响应',
  crashed: '运行时出错',
};

const report = { method: 'POST', access: 'signed-in', resource: 'release', output: z.null() } as const;

export const reportReleaseUse = defineOperation({
  ...report,
  path: API_PATHS.releaseUse,
  summary: '报告调用者的控制台正在运行一个模块的哪些版本',
  input: z.strictObject({
    remote: releaseName,
    versions: z.array(releaseName).check(z.minLength(1), z.maxLength(20)),
  }),
});

export const reportReleaseFailure = defineOperation({
  ...report,
  path: API_PATHS.releaseFailure,
  summary: '报告一个版本在调用者的控制台里出了故障，以及换用的版本是否可用',
  input: z.strictObject({
    remote: releaseName,
    version: releaseName,
    screen: releaseName,
    kind: z.enum(['files', 'timeout', 'crashed']),
    message: z.string().check(z.maxLength(MAX_FAILURE_MESSAGE)),
    recoveredOn: z.optional(releaseName),
    /** The release that was only offered, as the user was at work and so none was tried. */
    offered: z.optional(releaseName),
  }),
});
