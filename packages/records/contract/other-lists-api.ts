import * as z from 'zod/mini';
import type { RecordType } from './record';
import { recordVerb } from './record-verb';
import type { RecordCall } from './record-verb';

const otherListSchema = z.object({
  resource: z.string(),
  label: z.string(),
  purpose: z.string(),
  /** Each after its parent. `ownId` is the same record in the list to be filled, if it has it already. */
  rows: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      parentId: z.nullable(z.string()),
      ownId: z.nullable(z.string()),
    }),
  ),
});

export type OtherList = z.output<typeof otherListSchema>;

export interface OtherListsApi {
  /** With `within`, only the records that have these values count as there already. */
  selectOtherLists: RecordCall<{ within?: Record<string, string> }, OtherList[]>;
}

/** The types that state a `purpose` hold many of the same names, so each can be filled from the others. */
export function otherListsApi(type: RecordType): OtherListsApi {
  const references = Object.keys(type.fields).filter((name) => type.fields[name]?.type === 'reference');
  return {
    selectOtherLists: {
      ...recordVerb(type, 'selectOtherLists', 'add', '可以用来填入这张名单的其他名单，各列出最多 1,000 条'),
      input: z.strictObject({
        within: z.optional(
          z.strictObject(Object.fromEntries(references.map((name) => [name, z.optional(z.string())]))),
        ),
      }) as OtherListsApi['selectOtherLists']['input'],
      output: z.array(otherListSchema),
    },
  };
}
