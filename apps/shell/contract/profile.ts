import { defineOperation } from '@qmc/contract';
import { defineRecord, recordSchema, updateSchema } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { API_PATHS } from './paths';

/** The part of an account that its owner may change. */
export const profile = defineRecord({
  name: 'account',
  area: 'system',
  label: '个人资料',
  title: 'name',
  readable: 'within-scope',
  fields: {
    name: { type: 'name', label: '姓名', max: 50, required: true },
    email: { type: 'email', label: '电子邮箱' },
    landline: { type: 'landline', label: '办公电话', hint: '010-12345678' },
  },
});

export const MAX_AVATAR_BYTES = 2 * 2 ** 20;

const own = { access: 'signed-in', resource: 'profile' } as const;

export const loadProfile = defineOperation({
  ...own,
  method: 'GET',
  path: '/api/user/profile',
  summary: '调用者本人的资料',
  output: recordSchema(profile),
});

export const updateProfile = defineOperation({
  ...own,
  path: '/api/user/profile',
  summary: '修改调用者本人资料的指定字段',
  input: updateSchema(profile),
  output: recordSchema(profile),
});

export const updateAvatar = defineOperation({
  ...own,
  path: API_PATHS.updateAvatar,
  summary: '更换头像：PNG、JPEG、GIF 或 WebP，最大 2 MB',
  input: z.instanceof(Uint8Array, { error: '请上传图片' }),
  output: z.object({ avatarName: z.string() }),
});

export const getAvatar = defineOperation({
  ...own,
  method: 'GET',
  path: `${API_PATHS.avatar}/{avatarName}`,
  summary: '任何人的头像；只带 cookie 也可以',
  input: z.object({ avatarName: z.string() }),
  output: z.unknown(),
});

const loginSchema = z.object({
  id: z.string(),
  at: z.string(),
  event: z.string(),
  address: z.nullable(z.string()),
  userAgent: z.nullable(z.string()),
});

export type OwnLogin = z.output<typeof loginSchema>;

export const listOwnLogins = defineOperation({
  ...own,
  method: 'GET',
  path: '/api/user/logins',
  summary: '调用者账号最近 20 次登录，含失败的',
  output: z.array(loginSchema),
});
