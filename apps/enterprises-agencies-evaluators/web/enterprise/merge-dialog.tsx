import { isErrorBody } from '@qmc/contract';
import { nameOf, valueOf } from '@qmc/records/contract';
import type { RecordOf } from '@qmc/records/contract';
import { FieldText } from '@qmc/records/web';
import { Callout, DataTable, FormDialog } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Radio } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { enterprise, mergeEnterprises, mergeObstacle } from '../../contract';

type Enterprise = RecordOf<typeof enterprise>;

interface Props {
  pair: [Enterprise, Enterprise];
  done: () => void;
  onClose: () => void;
}

/** The one with a credit code is likelier the right one; otherwise the older, which more has been said about. */
function likelierKept([a, b]: Props['pair']): Enterprise {
  if (Boolean(a.creditCode) !== Boolean(b.creditCode)) return a.creditCode ? a : b;
  return a.createdAt <= b.createdAt ? a : b;
}

export function MergeDialog({ pair: ticked, done, onClose }: Props): ReactNode {
  const [pair, setPair] = useState(ticked);
  const [keptId, setKeptId] = useState(() => likelierKept(pair).id);
  const [winnerIds, setWinnerIds] = useState<Record<string, string>>({});
  const [kept, dropped] = pair[0].id === keptId ? pair : [pair[1], pair[0]];
  const obstacle = mergeObstacle(...pair);
  const winnerOf = (name: string): Enterprise =>
    valueOf(kept, name) === null || winnerIds[name] === dropped.id ? dropped : kept;
  /** Shows what a colleague has changed meanwhile, so that the next try is on that. */
  const takeNewer = (error: unknown): never => {
    const current = isErrorBody(error) ? (error.data?.current as Enterprise | undefined) : undefined;
    if (current) setPair(([a, b]) => (a.id === current.id ? [current, b] : [a, current]));
    throw error;
  };
  // Former names are joined, not chosen. Two masked values may look alike and still differ.
  const fields = Object.entries(enterprise.fields).flatMap(([name, field]) => {
    const [a, b] = pair.map((each) => valueOf(each, name));
    const isChoice = a !== null && b !== null && (a !== b || 'sensitive' in field);
    return name !== 'formerNames' && (a ?? b) !== null ? [{ name, label: field.label, isChoice }] : [];
  });

  const columns: Column<(typeof fields)[number]>[] = [
    { title: '字段', dataIndex: 'label', width: 136 },
    ...pair.map((record): Column<(typeof fields)[number]> => ({
      title: (
        <Radio name="kept" checked={record === kept} onChange={() => setKeptId(record.id)}>
          保留这一条
        </Radio>
      ),
      cell: ({ name, isChoice }) => {
        const text = <FieldText type={enterprise} record={record} name={name} />;
        const choose = (): void => setWinnerIds({ ...winnerIds, [name]: record.id });
        return isChoice ? (
          <Radio name={name} checked={winnerOf(name) === record} onChange={choose}>
            {text}
          </Radio>
        ) : (
          text
        );
      },
    })),
  ];
  return (
    <FormDialog
      title="合并重复的企业"
      okText="合并"
      width={860}
      disabled={obstacle !== undefined}
      onClose={onClose}
      onSubmit={async (_values, call) => {
        const keep = { id: kept.id, version: kept.version };
        const drop = { id: dropped.id, version: dropped.version };
        const take = fields.map(({ name }) => name).filter((name) => winnerOf(name) === dropped);
        const merged = await call(mergeEnterprises, { keep, drop, take }).catch(takeNewer);
        done();
        return `已合并为${nameOf(enterprise, merged)}`;
      }}
    >
      <Callout type="error">{obstacle}</Callout>
      <p>
        内容不同的字段，请选用一边；只有一边填写的会自动补上。
        <br />
        另一条的附件和关联记录都转到保留的这条，名称记为曾用名，它本身移到回收站。合并不能撤销。
      </p>
      <DataTable rowKey="name" columns={columns} rows={fields} />
    </FormDialog>
  );
}
