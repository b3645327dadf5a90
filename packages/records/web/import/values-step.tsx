import { useCall } from '@qmc/shared/host';
import { DataTable, LinkButton, useBusy } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Button, Flex, Select } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { choiceFor } from '../../contract';
import type { UnknownValue, ValueChoice } from '../../contract';
import { OptionSelect } from '../options/option-select';
import { Step } from './step';
import type { StepProps } from './step';

const OTHERWISE = { remark: '原文记在备注中', blank: '这一格先不导入', rejected: '这些行不导入' };

type Way = 'undecided' | 'map' | 'add' | 'omit';

function wayOf(choice: ValueChoice | undefined): Way {
  if (!choice) return 'undecided';
  return choice.add ? 'add' : choice.value === null ? 'omit' : 'map';
}

interface Props extends StepProps {
  onBack: () => void;
  onDone: () => void;
}

/** Each text that is none of its column's options, once, for the user to say what it means. */
export function ValuesStep({ api, options, current, onReply, onBack, onDone }: Props): ReactNode {
  const { id, unknown } = current;
  const call = useCall();
  const [busy, alone] = useBusy();
  // An empty value is one that has yet to be picked.
  const [values, setValues] = useState(current.values);
  const choiceOf = ({ column, text }: UnknownValue): ValueChoice | undefined =>
    choiceFor(values, column, text);
  const choose = (changes: [UnknownValue, Pick<ValueChoice, 'value' | 'add'> | undefined][]): void =>
    setValues([
      ...values.filter((choice) => !changes.some(([each]) => choiceOf(each) === choice)),
      ...changes.flatMap(([{ column, text }, choice]) => (choice ? { column, text, ...choice } : [])),
    ]);
  const suggested = (each: UnknownValue): Pick<ValueChoice, 'value'> => ({
    value: each.suggestion?.value ?? '',
  });
  const take = (each: UnknownValue, way: Way): void => {
    const choices = { map: suggested(each), add: { value: each.text, add: true }, omit: { value: null } };
    choose([[each, way === 'undecided' ? undefined : choices[way]]]);
  };
  const open = unknown.filter((each) => each.suggestion && !choiceOf(each));
  const next = (): void =>
    alone(async () => {
      const picked = values.filter(({ value }) => value !== '');
      if (values !== current.values) onReply(await call(api.checkImport, { id, values: picked }));
      onDone();
    });

  const decision = (each: UnknownValue): ReactNode => {
    const { text, field, suggestion, addable, otherwise } = each;
    const choice = choiceOf(each);
    const way = wayOf(choice);
    return (
      <Flex gap={8} align="center">
        <Select<Way>
          aria-label={`“${text}”怎么处理`}
          status={way === 'undecided' && otherwise === 'rejected' ? 'warning' : undefined}
          style={{ width: 150, flex: 'none' }}
          value={way}
          options={[
            { value: 'undecided', label: OTHERWISE[otherwise] },
            { value: 'map', label: '当作…' },
            ...(addable ? [{ value: 'add' as const, label: '加入字典' }] : []),
            { value: 'omit', label: '留空，不保留' },
          ]}
          onChange={(chosen) => take(each, chosen)}
        />
        {way === 'map' && (
          <OptionSelect<string | null>
            api={options}
            field={field}
            forInput
            known={suggestion ? { [suggestion.value]: suggestion.label } : undefined}
            aria-label={`“${text}”当作`}
            placeholder="请选择"
            status={choice?.value ? undefined : 'warning'}
            style={{ flex: 1, minWidth: 0 }}
            value={choice?.value || undefined}
            onChange={(value) => choose([[each, { value: value ?? '' }]])}
          />
        )}
        {way === 'undecided' && suggestion && (
          <LinkButton onClick={() => take(each, 'map')}>当作“{suggestion.label}”</LinkButton>
        )}
      </Flex>
    );
  };
  const table: Column<UnknownValue>[] = [
    { title: '列', dataIndex: 'column', width: 120, ellipsis: true },
    { title: '表中的写法', dataIndex: 'text', ellipsis: true },
    { title: '行数', dataIndex: 'count', width: 70, align: 'end' },
    { title: '怎么处理', width: 460, cell: (each) => decision(each) },
  ];
  return (
    <Step
      at="values"
      aside={
        open.length > 0 && (
          <Button onClick={() => choose(open.map((each) => [each, suggested(each)]))}>
            采用全部 {open.length} 条建议
          </Button>
        )
      }
      buttons={
        <>
          <Button onClick={onBack}>上一步</Button>
          <Button type="primary" loading={busy} onClick={next}>
            下一步
          </Button>
        </>
      }
    >
      <p style={{ margin: '0 0 12px' }}>
        这 {unknown.length} 种写法不在系统的选项中。每种只需处理一次，下次导入同样表头的文件时会沿用。
      </p>
      <DataTable
        pageSize={50}
        rowKey={({ column, text }) => `${column} ${text}`}
        columns={table}
        rows={unknown}
      />
    </Step>
  );
}
