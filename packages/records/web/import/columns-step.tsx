import { isFoundThrough } from '@qmc/contract';
import { useCall } from '@qmc/shared/host';
import { Callout, DataTable, Muted, useBusy } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Button, Checkbox, Flex, Select } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import {
  importableFields,
  importTargets,
  isWorthKeeping,
  KEPT_COLUMN,
  presetFields,
  REJECTION_HEADERS,
  REMARK,
  takesSeveralColumns,
} from '../../contract';
import type { ImportColumn } from '../../contract';
import { OptionSelect } from '../options/option-select';
import { NEW_IMPORT, Step } from './step';
import type { StepProps } from './step';

const SKIP = '';

/** Shows which field each column fills, for the user to correct. */
export function ColumnsStep({
  type,
  api,
  options: optionsApi,
  current,
  onReply,
  onShow,
  onMatched,
}: StepProps & { onMatched: (matched: boolean) => void }): ReactNode {
  const { id, columns, sheet, sheets, rowCount, fileName, problem } = current;
  const call = useCall();
  const [busy, alone] = useBusy();
  // Only the user's corrections, so that a newer check of the file shows through.
  const [chosen, setChosen] = useState<Record<string, string | null>>({});
  const fields = columns.map(({ letter, field }) => (letter in chosen ? (chosen[letter] ?? null) : field));
  const [picked, setPicked] = useState<Record<string, string | null>>({});
  const preset = Object.fromEntries(
    Object.entries({ ...current.preset, ...picked }).flatMap(([name, value]) =>
      value ? [[name, value]] : [],
    ),
  );
  const corrected =
    columns.some(({ field }, index) => field !== fields[index]) ||
    Object.keys(picked).some((name) => preset[name] !== current.preset[name]);
  const isSkipped = (index: number): boolean =>
    !fields[index] && !REJECTION_HEADERS.includes(columns[index]?.header ?? '');
  const checkAgain = (change: { sheet: string } | { fields: (string | null)[] }): void =>
    alone(async () => {
      onReply(await call(api.checkImport, { id, preset, ...change }));
      setChosen({});
      onMatched('fields' in change);
    });
  const choose = (letter: string, field: string): void => {
    // Most fields come from one column, so the one that had it lets go.
    const previous = columns[field === SKIP || takesSeveralColumns(type, field) ? -1 : fields.indexOf(field)];
    setChosen({ ...chosen, ...(previous && { [previous.letter]: null }), [letter]: field || null });
  };

  const others = columns.filter(
    ({ header }, index) =>
      fields[index] === KEPT_COLUMN.field || (!fields[index] && isWorthKeeping(type, header)),
  );
  const keptCount = fields.filter((field) => field === KEPT_COLUMN.field).length;
  const keepOthers = (keeps: boolean): void =>
    setChosen({
      ...chosen,
      ...Object.fromEntries(others.map(({ letter }) => [letter, keeps ? KEPT_COLUMN.field : null])),
    });

  const importable = importableFields(type);
  const options = [
    { value: SKIP, label: '（不导入）' },
    ...Object.entries(importTargets(type))
      .filter(([value]) => value in importable || !(value in type.fields))
      .map(([value, label]) => {
        const field = importable[value];
        return { value, label: field?.required && !isFoundThrough(field) ? `${label}（必填）` : label };
      }),
  ];
  const table: Column<ImportColumn>[] = [
    { title: '列', dataIndex: 'letter', width: 44 },
    { title: '表头', dataIndex: 'header', width: 190, ellipsis: true },
    {
      title: '内容示例',
      ellipsis: true,
      cell: ({ samples }) => <Muted>{samples.join(' ｜ ')}</Muted>,
    },
    {
      title: '导入到',
      width: 180,
      fixed: 'end',
      cell: ({ letter, header }, index) => (
        <Select
          aria-label={`“${header}”导入到`}
          showSearch={{ optionFilterProp: 'label' }}
          status={isSkipped(index) ? 'warning' : undefined}
          style={{ width: '100%' }}
          options={options}
          value={fields[index] ?? SKIP}
          onChange={(field) => choose(letter, field)}
        />
      ),
    },
  ];
  const skipped = [...columns.keys()].filter(isSkipped).length;
  return (
    <Step
      at="columns"
      buttons={
        <>
          <Button onClick={() => onShow(NEW_IMPORT)}>重新上传</Button>
          <Button
            type="primary"
            loading={busy}
            disabled={problem !== null && !corrected}
            onClick={() => (corrected ? checkAgain({ fields }) : onMatched(true))}
          >
            下一步
          </Button>
        </>
      }
    >
      {problem && !corrected && <Callout type="error">{problem}</Callout>}
      <Flex gap={8} wrap align="center" style={{ marginBottom: 12 }}>
        {sheets.length > 1 && (
          <Select
            aria-label="工作表"
            prefix="工作表："
            popupMatchSelectWidth={false}
            value={sheet}
            options={sheets.map((value) => ({ value }))}
            onChange={(name: string) => checkAgain({ sheet: name })}
          />
        )}
        “{fileName}”有 {rowCount} 行数据。{skipped > 0 ? `${skipped} 列没有对应的字段，不会导入；` : ''}
        {current.remembered && '已沿用上次同样表头的选择，'}对应得不对的，请在右边更正。
      </Flex>
      {REMARK in type.fields && others.length > 0 && (
        <Checkbox
          checked={keptCount === others.length}
          indeterminate={keptCount > 0 && keptCount < others.length}
          style={{ marginBottom: 12 }}
          onChange={({ target }) => keepOthers(target.checked)}
        >
          把没有对应字段的 {others.length} 列保留在备注中
        </Checkbox>
      )}
      {presetFields(type).map(([name, { label }]) => (
        <Flex key={name} gap={8} wrap align="center" style={{ marginBottom: 12 }}>
          {fields.includes(name) ? `没有填写${label}的行，按` : `整个文件的${label}`}
          <OptionSelect<string | null>
            api={optionsApi}
            field={name}
            aria-label={`整个文件的${label}`}
            placeholder="请选择"
            style={{ width: 320 }}
            value={preset[name]}
            onChange={(value) => setPicked({ ...picked, [name]: value ?? null })}
          />
        </Flex>
      ))}
      <DataTable rowKey="letter" columns={table} rows={columns} />
    </Step>
  );
}
