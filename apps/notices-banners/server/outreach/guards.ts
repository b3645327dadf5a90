import type { RecordType } from '@qmc/records/contract';
import type { RecordGuard } from '@qmc/records/server';
import { invalidField } from '@qmc/server-kit';
import { mailTemplate, smsSignature, smsTemplate, variableProblem, variablesOf } from '../../contract';

type Rules = Record<string, (text: string) => string | undefined>;

function textGuard(type: RecordType, rules: Rules): RecordGuard {
  return {
    type,
    lock: type.name,
    load: () =>
      Promise.resolve(({ after }) => {
        for (const [field, problemOf] of Object.entries(rules)) {
          const problem = problemOf(String(after[field]));
          if (problem) return invalidField(field, problem);
        }
        return undefined;
      }),
  };
}

function smsTextProblem(text: string): string | undefined {
  if (text.startsWith('【')) return '模板内容不含签名，请去掉开头的【】';
  const foreign = variablesOf(text).find((name) => !/^[a-z]\w*$/i.test(name));
  return (
    variableProblem(text) ??
    (foreign && `阿里云的变量名以字母开头，只含字母、数字和 _，不能是 \${${foreign}}`)
  );
}

export const guards: RecordGuard[] = [
  textGuard(mailTemplate, { subject: variableProblem, body: variableProblem }),
  textGuard(smsTemplate, { text: smsTextProblem }),
  textGuard(smsSignature, {
    name: (name) => (/[【】[\]{}]/.test(name) ? '签名名称不带括号，发送时会自动加上【】' : undefined),
  }),
];
