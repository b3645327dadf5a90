import { Flex, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { NAME_FACT } from '../../../contract';
import type { Binding } from '../../../contract';
import { Part } from './part';
import type { ReadyText } from './ready-texts';

/** Each variable's binding: as the user has set it or else, where its name says so, to a fact or a ready text. */
export function bindingsFor(
  variables: readonly string[],
  facts: readonly string[],
  set: readonly Binding[],
  ready: readonly ReadyText[],
): Binding[] {
  return variables.map((variable) => {
    const own = set.find((binding) => binding.variable === variable);
    const taken = ready.find((each) => (own ? each.label === own.fact : each.variable.test(variable)));
    if (taken) return { variable, text: taken.text };
    // The list that had the column may have been taken away.
    if (own) return { ...own, fact: facts.find((fact) => fact === own.fact) };
    const named = facts.find((fact) => fact === variable);
    return { variable, fact: named ?? (/^(name|姓名)$/i.test(variable) ? NAME_FACT : undefined) };
  });
}

interface Props {
  bindings: readonly Binding[];
  facts: readonly string[];
  ready: readonly ReadyText[];
  onChange: (binding: Binding) => void;
}

export function BindingsInput({ bindings, facts, ready, onChange }: Props): ReactNode {
  if (bindings.length === 0) return null;
  const options = [
    { value: '', label: '统一填写' },
    ...ready.map(({ label }) => ({ value: label, label })),
    ...facts.map((fact) => ({ value: fact, label: `各自的${fact}` })),
  ];
  return (
    <Part title="变量">
      {bindings.map((binding) => {
        const { variable, fact, text } = binding;
        const taken = fact ? undefined : ready.find((each) => each.text === text);
        return (
          <Flex key={variable} gap={8} wrap align="center">
            <span style={{ width: 96, overflowWrap: 'anywhere' }}>{`\${${variable}}`}</span>
            <Select
              aria-label={`${variable} 的来源`}
              value={fact ?? taken?.label ?? ''}
              options={options}
              popupMatchSelectWidth={false}
              style={{ width: 140 }}
              onChange={(next) =>
                onChange({ variable, fact: next || undefined, text: taken ? undefined : text })
              }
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
