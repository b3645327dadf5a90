import type { FormItemProps } from 'antd';

/** antd's rules for a check that says what is wrong, if anything is. */
export function ruleOf(problemOf: (raw: unknown) => string | undefined): FormItemProps['rules'] {
  const validator = (_rule: unknown, raw: unknown): Promise<void> => {
    const problem = problemOf(raw);
    return problem ? Promise.reject(new Error(problem)) : Promise.resolve();
  };
  return [{ validator }];
}
