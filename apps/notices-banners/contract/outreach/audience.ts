import {
  defineOperation,
  fileSchema,
  idSchema,
  keywordInput,
  MAX_PAGE_SIZE,
  pageInput,
  pageOf,
} from '@qmc/contract';
import type { Operation, Page, UploadedFile } from '@qmc/contract';
import { optionSchema } from '@qmc/records/contract';
import type { Option, RecordCall } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { channelVerb } from './channels';
import type { ChannelName } from './channels';

export const MAX_RECIPIENTS = 20_000;
const MAX_TYPED_LENGTH = 300_000;
export const MAX_LIST_BYTES = 5 * 2 ** 20;
export const MAX_GROUPS = 20;
export const MAX_PICKED = 1000;

const search = {
  source: idSchema,
  keyword: keywordInput,
  filters: z.optional(z.record(idSchema, z.array(idSchema).check(z.maxLength(MAX_PAGE_SIZE)))),
};

/** The records of one type that a search finds; with `ids`, only those. */
const groupSchema = z.strictObject({
  ...search,
  ids: z.optional(z.array(idSchema).check(z.minLength(1), z.maxLength(MAX_PICKED))),
});
export type RecipientGroup = z.output<typeof groupSchema>;

export const audienceSchema = z.strictObject({
  groups: z.optional(z.array(groupSchema).check(z.maxLength(MAX_GROUPS))),
  typed: z.optional(
    z
      .string()
      .check(z.maxLength(MAX_TYPED_LENGTH, `粘贴的名单最多 ${MAX_TYPED_LENGTH} 个字符，请改为上传文件`)),
  ),
  /** From `uploadList`. */
  listId: z.optional(idSchema),
});
export type Audience = z.output<typeof audienceSchema>;

const sourceSchema = z.object({
  name: z.string(),
  label: z.string(),
  groups: z.array(z.object({ field: z.string(), label: z.string(), initial: z.array(z.string()) })),
});
export type RecipientSource = z.output<typeof sourceSchema>;

const candidateSchema = z.object({
  id: z.string(),
  name: z.string(),
  person: z.nullable(z.string()),
  /** A mobile number is masked. */
  address: z.nullable(z.string()),
});
export type RecipientCandidate = z.output<typeof candidateSchema>;

const listSchema = z.object({
  id: z.string(),
  fileName: z.string(),
  count: z.int(),
  /** The columns from which a variable can take its value. */
  facts: z.array(z.string()),
  remarks: z.array(z.string()),
});
export type RecipientList = z.output<typeof listSchema>;

export interface AudienceApi {
  selectSources: RecordCall<object, RecipientSource[]>;
  selectGroupOptions: RecordCall<
    { source: string; field: string; keyword?: string; values?: string[] },
    Option[]
  >;
  selectCandidates: RecordCall<Omit<RecipientGroup, 'ids'> & { page?: number }, Page<RecipientCandidate>>;
  uploadList: Operation<z.ZodMiniType<{ file: UploadedFile }>, typeof listSchema>;
}

export const CANDIDATES_A_PAGE = 8;

export function audienceApi(channel: ChannelName): AudienceApi {
  // Progress is announced under the channel's name, and should not have these asked again.
  const verb = (name: string, summary: string): Omit<Operation, 'input' | 'output'> => ({
    ...channelVerb(channel, name, 'send', summary),
    resource: 'audience',
  });
  return {
    selectSources: {
      ...verb('selectSources', '调用者可以从哪些档案里选收件人'),
      input: z.strictObject({}),
      output: z.array(sourceSchema),
    },
    selectGroupOptions: {
      ...verb('selectGroupOptions', '搜索用来筛选收件人的字段的值'),
      input: z.strictObject({
        source: idSchema,
        field: idSchema,
        keyword: keywordInput,
        values: z.optional(z.array(idSchema).check(z.maxLength(MAX_PAGE_SIZE))),
      }),
      output: z.array(optionSchema),
    },
    selectCandidates: {
      ...verb('selectCandidates', '搜索可以选作收件人的记录'),
      input: z.strictObject({ ...search, page: pageInput }),
      output: pageOf(candidateSchema),
    },
    uploadList: defineOperation({
      ...verb('uploadList', '读取收件人表格，保留一天'),
      input: z.strictObject({ file: fileSchema }),
      output: listSchema,
    }),
  };
}
