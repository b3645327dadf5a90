import type { FieldProblem } from '@qmc/contract';
import * as z from 'zod/mini';
import { Refusal } from '../core/refusal';

const chinese = z.locales.zhCN().localeError;

function problemsOf(issue: z.core.$ZodIssue): FieldProblem[] {
  const field = issue.path.join('.');
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.slice(0, 10).map((key) => {
      const unknown = [...issue.path, key.slice(0, 64)].join('.');
      return { field: unknown, message: `不支持的参数：${unknown}` };
    });
  }
  return [{ field, message: issue.message }];
}

// PostgreSQL cannot take a NUL even as a search term.
function holdsNul(value: unknown): boolean {
  if (typeof value === 'string') return value.includes('\0');
  if (typeof value !== 'object' || value === null || Buffer.isBuffer(value)) return false;
  return Object.values(value).some(holdsNul);
}

/** Returns the cleaned input, or throws a 422 that lists each field's problem. */
export function parseInput(schema: z.ZodMiniType, input: unknown): unknown {
  const result = z.safeParse(schema, input, {
    // Reached only where a schema has no message of its own, so it has to say which input it means.
    error: (issue) => {
      const said = chinese(issue);
      return `${issue.path?.join('.') || '请求内容'}：${typeof said === 'string' ? said : '无效'}`;
    },
  });
  if (!result.success) {
    const fields = result.error.issues.slice(0, 50).flatMap(problemsOf);
    throw new Refusal(422, fields.map((problem) => problem.message).join('；'), { fields });
  }
  if (holdsNul(result.data)) throw new Refusal(422, '输入含有无法保存的控制字符');
  return result.data;
}
