import { readField } from '@qmc/contract';
import { RowActions } from '@qmc/ui';
import { Input, theme } from 'antd';
import { memo } from 'react';
import type { Dispatch, ReactNode, SetStateAction } from 'react';
import { BLANK_ENTRY, ENTRY_FIELDS } from '../../contract';
import type { TypedEntry } from '../../contract';

const NAMES = ['column', 'title', 'author', 'page'] as const;
const WIDTHS = { column: 130, title: undefined, author: 160, page: 72 };

export function isBlank({ title, author, page }: TypedEntry): boolean {
  return (title + author + page).trim() === '';
}

export function problemsOf(entry: TypedEntry): (string | undefined)[] {
  return isBlank(entry) ? [] : NAMES.map((name) => readField(ENTRY_FIELDS[name], entry[name]).problem);
}

type OnChange = Dispatch<SetStateAction<TypedEntry[]>>;

// Typing redraws one row of what may be hundreds.
const Row = memo(function Row(props: { entry: TypedEntry; at: number; onChange: OnChange }): ReactNode {
  const { entry, at, onChange } = props;
  const { token } = theme.useToken();
  const problems = problemsOf(entry);
  const splice = (count: number, ...added: TypedEntry[]): void =>
    onChange((all) => [...all.slice(0, at), ...added, ...all.slice(at + count)]);
  return (
    <tr style={{ verticalAlign: 'baseline' }}>
      <td>{at + 1}</td>
      {NAMES.map((name, index) => (
        <td key={name} style={{ padding: '2px 8px 2px 0' }}>
          <Input
            aria-label={`第 ${at + 1} 条的${ENTRY_FIELDS[name].label}`}
            status={problems[index] ? 'error' : undefined}
            value={entry[name]}
            onChange={({ target }) => splice(1, { ...entry, [name]: target.value })}
          />
          {name === 'title' && <div style={{ color: token.colorErrorText }}>{problems.find(Boolean)}</div>}
        </td>
      ))}
      <td>
        <RowActions
          of={`第 ${at + 1} 条`}
          actions={[
            { label: '插入', run: () => splice(0, { ...BLANK_ENTRY, column: entry.column }) },
            { label: '删除', danger: true, run: () => splice(1) },
          ]}
        />
      </td>
    </tr>
  );
});

export function EntryTable({ entries, onChange }: { entries: TypedEntry[]; onChange: OnChange }): ReactNode {
  return (
    <table style={{ width: '100%', minWidth: 640, textAlign: 'start' }}>
      <thead>
        <tr>
          <th style={{ width: 40, textAlign: 'start' }}>序号</th>
          {NAMES.map((name) => (
            <th key={name} style={{ width: WIDTHS[name], textAlign: 'start' }}>
              {ENTRY_FIELDS[name].label}
            </th>
          ))}
          <th style={{ width: 76, textAlign: 'start' }}>操作</th>
        </tr>
      </thead>
      <tbody>
        {entries.map((entry, at) => (
          <Row key={at} entry={entry} at={at} onChange={onChange} />
        ))}
      </tbody>
    </table>
  );
}
