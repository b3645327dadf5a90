import { Flex, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { NAME_FACT } from '../../../contract';
import type { Binding } from '../../../contract';
import { Part } from './part';

/** Each variable's binding: as the user has set it or else, where its name says so, to a fact. */
export function bindingsFor(
  variables: readonly string[],
  facts: readonly string[],
  set: readonly Binding[],
): Binding[] {
  return variables.map((variable) => {
    const own = set.find((binding) => binding.variable === variable);
    // The list that had the column may have been taken away.
    if (own) return { ...own, fact: facts.find((fact) => fact === own.fact) };
    const named = facts.find((fact) => fact === variable);
    return { variable, fact: named ?? (/^(name|姓名)$/i.test(variable) ? NAME_FACT : undefined) };
  });
}

interface Props {
  bindings: readonly Binding[];
  facts: readonly string[];
  onChange: (binding: Binding) => void;
}

export function BindingsInput({ bindings, facts, onChange }: Props): ReactNode {
  if (bindings.length === 0) return null;
  const options = [
    { value: '', label: '统一填写' },
    ...facts.map((fact) => ({ value: fact, label: `各自的${fact}` })),
  ];
  return (
    <Part title="变量">
      {bindings.map((binding) => {
        const { variable, fact, text } = binding;
        return (
          <Flex key={variable} gap={8} wrap align="center">
            <span style={{ width: 96, overflowWrap: 'anywhere' }}>{`\${${variable}}`}</span>
            <Select
              aria-label={`${variable} 的来源`}
              value={fact ?? ''}
              options={options}
              popupMatchSelectWidth={false}
              style={{ width: 140 }}
              onChange={(next) => onChange({ ...binding, fact: next || undefined })}
            />
            <Input
              aria-label={`${variable} 的内容`}
              placeholder={fact ? `没有${fact}时改用；留空则不发给此人` : '所有人都用这个内容'}
              value={text}
              style={{ flex: '1 1 160px' }}
              onChange={({ target }) => onChange({ ...binding, text: target.value })}
            />
          </Flex>
        );
      })}
    </Part>
  );
}
