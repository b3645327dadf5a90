import { defineOperation, idSchema, idsSchema, keywordInput, pageOf } from '@qmc/contract';
import { defineRecord, optionSchema, recordApi, recordSchema, recordVerb } from '@qmc/records/contract';
import { identitiesSchema, providerSchema } from '@qmc/shell/contract';
import * as z from 'zod/mini';

export const account = defineRecord({
  name: 'account',
  area: 'system',
  label: '用户',
  title: 'login',
  subtitle: 'name',
  readable: 'within-scope',
  unique: [['login']],
  match: [['login']],
  fields: {
    login: {
      type: 'key',
      lowerCase: true,
      label: '用户名',
      synonyms: ['账号', '登录名', '登录账号', '工号'],
      required: true,
      searchable: true,
      sortable: true,
      hint: '登录用，字母或数字',
    },
    name: {
      type: 'name',
      person: true,
      label: '姓名',
      synonyms: ['用户姓名', '真实姓名'],
      max: 50,
      required: true,
      searchable: true,
      sortable: true,
    },
    unitId: {
      type: 'reference',
      to: 'unit',
      label: '单位',
      synonyms: ['所属单位', '部门', '所属部门'],
      required: true,
    },
    roleIds: { type: 'reference', to: 'role', many: true, label: '角色' },
    mobile: { type: 'mobile', label: '手机号', synonyms: ['手机', '手机号码', '联系电话'], sensitive: true },
    email: { type: 'email', label: '电子邮箱', synonyms: ['邮箱'], searchable: true },
    landline: { type: 'landline', label: '办公电话', synonyms: ['座机'], hint: '010-12345678' },
    remark: { type: 'text', label: '备注', max: 200 },
    status: {
      type: 'status',
      label: '状态',
      options: { active: '正常', disabled: '停用' },
      tones: { active: 'success', disabled: 'error' },
      initial: 'active',
    },
  },
  actions: {
    disable: { label: '停用', from: ['active'], to: 'disabled' },
    enable: { label: '启用', from: ['disabled'], to: 'active' },
  },
});

export const RESET_PASSWORD = 'account:resetPassword';

const signInSchema = z.object({
  lastAt: z.nullable(z.string()),
  /** At one address or more. */
  locked: z.boolean(),
  secondFactor: z.boolean(),
  password: z.enum(['none', 'handed-out', 'chosen']),
});
export type SignInState = z.output<typeof signInSchema>;

const standard = recordApi(account);

export const accountApi = {
  ...standard,
  selectList: defineOperation({
    ...standard.selectList,
    output: pageOf(z.intersection(recordSchema(account), z.object({ signIn: signInSchema }))),
  }),
};

const choices = {
  input: z.strictObject({ keyword: keywordInput }),
  output: z.array(optionSchema),
};

export const selectAssignableUnits = defineOperation({
  ...recordVerb(account, 'selectUnits', 'view', '调用者可以把用户放进哪些单位'),
  ...choices,
});

export const selectAssignableRoles = defineOperation({
  ...recordVerb(account, 'selectRoles', 'view', '权限不超过调用者的角色'),
  ...choices,
});

export const unlockAccounts = defineOperation({
  ...recordVerb(account, 'unlock', 'update', '解除输错密码造成的锁定，对所有地址生效'),
  input: z.strictObject({ ids: idsSchema }),
  output: z.object({ count: z.int() }),
});

const handedOutSchema = z.object({ login: z.string(), name: z.string(), password: z.string() });
export type HandedOut = z.output<typeof handedOutSchema>;

export const resetPasswords = defineOperation({
  ...recordVerb(account, 'resetPassword', 'update', '重置密码，新密码只显示一次；登录和令牌随即失效'),
  access: { permission: RESET_PASSWORD },
  input: z.strictObject({
    ids: idsSchema,

    removeSecondFactor: z.optional(z.boolean()),
  }),
  output: z.array(handedOutSchema),
});

// Whoever links an identity can sign in with it, as with a password that they have reset.
const linking = { access: { permission: RESET_PASSWORD }, output: identitiesSchema };

export const selectIdentities = defineOperation({
  ...recordVerb(account, 'selectIdentities', 'view', '用户在已接入的身份服务里的账号'),
  ...linking,
  input: z.strictObject({ id: idSchema }),
});

export const setIdentity = defineOperation({
  ...recordVerb(account, 'setIdentity', 'update', '绑定用户在身份服务里的编号；为 null 则解除'),
  ...linking,
  input: z.strictObject({
    id: idSchema,
    provider: providerSchema,
    subject: z.nullable(
      z.string().check(z.trim(), z.regex(/^[!-~]{1,255}$/, '账号 ID 只能是字母、数字和半角符号，不含空格')),
    ),
  }),
});
