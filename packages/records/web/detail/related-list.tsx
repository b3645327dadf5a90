import { useSession, useTab } from '@qmc/shared/host';
import { DataTable, FITTED_TABLE, RowActions, usePage } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { fieldOf, OPEN_PARAMETER, permissionOf, textOf, titleOf, writeListAddress } from '../../contract';
import type { RecordMeta, RecordOf, RecordType } from '../../contract';
import { useActions } from '../actions/use-actions';
import { useRecordDelete } from '../actions/use-record-delete';
import { useRecordDialog } from '../form/use-record-dialog';
import { fieldColumns } from '../values/field-columns';
import type { Related } from './related';

const PAGE_SIZE = 10;
const WHOLE_TEXT = { whiteSpace: 'pre-wrap', overflowWrap: 'anywhere', maxWidth: '32em' } as const;

interface Props {
  related: Related;
  /** The open record. */
  owner: { id: string; title: string; record?: RecordMeta };
}

function RelatedTable({
  related: { api, by, columns, path, title, sort = [], intro },
  owner,
  actions,
  children,
}: Props & { actions?: Column<RecordMeta>; children?: ReactNode }): ReactNode {
  const { open } = useTab();

  const filters = { [by]: owner.id };
  const query = usePage(api.selectList, { filters, size: PAGE_SIZE, sort });

  const openList = (more?: Record<string, string>): void =>
    open(`${String(path)}${writeListAddress({ filters }, more)}`);
  const fields = fieldColumns<RecordMeta>({
    api,
    columns,
    onOpen: path ? ({ id }) => openList({ [OPEN_PARAMETER]: id }) : undefined,
  });
  // These rows have no detail of their own in which a long text could be read.
  const shown = fields.map((column): Column<RecordMeta> => {
    const name = String(column.key);
    if (path || !('multiline' in fieldOf(api.type, name))) return column;
    return {
      ...column,
      cell(record) {
        const text = textOf(record, name) ?? '';
        // The longer the text, the more room it keeps.
        const minWidth = `${Math.min(18, Math.ceil(2 * Math.sqrt(text.length)))}em`;
        return <div style={{ ...WHOLE_TEXT, minWidth }}>{text}</div>;
      },
    };
  });
  return (
    <>
      <Flex gap={8} align="center" style={{ marginBottom: 8 }}>
        <div style={{ flex: 1 }}>{owner.record && intro?.(owner.record)}</div>
        {path && (
          <Button type="link" onClick={() => openList()}>
            在列表中查看
          </Button>
        )}
        {children}
      </Flex>
      <DataTable
        query={query}
        what={title}
        {...FITTED_TABLE}
        columns={actions ? [...shown, actions] : shown}
      />
    </>
  );
}

function EditableTable({
  editing: { api, form, takesMore },
  ...props
}: Props & { editing: NonNullable<Related['editing']> }): ReactNode {
  const { type } = api;
  const { id, title } = props.owner;
  const isOpen = !props.owner.record || (takesMore?.(props.owner.record) ?? true);
  const { can } = useSession();
  const dialog = useRecordDialog(api, form);
  const { remove } = useRecordDelete(api);
  const declared = useActions(api);
  const actions: Column<RecordMeta> = {
    title: '操作',
    width: 88,
    cell: (record) => (
      <RowActions
        of={titleOf(type, record)}
        actions={[
          ...declared.of([record as RecordOf<RecordType>]),
          record.allowed.update && { label: '编辑', run: () => dialog.edit(record, title) },
          record.allowed.delete && { label: '删除', danger: true, run: () => remove(record) },
        ]}
      />
    ),
  };
  return (
    <>
      {dialog.element}
      {declared.element}
      <RelatedTable
        {...props}
        actions={isOpen && (type.actions ?? can(permissionOf(type, 'update'))) ? actions : undefined}
      >
        {isOpen && can(permissionOf(type, 'add')) && (
          <Button onClick={() => dialog.add({ [props.related.by]: id }, title)}>新增{type.label}</Button>
        )}
      </RelatedTable>
    </>
  );
}

export function RelatedList(props: Props): ReactNode {
  const { editing } = props.related;
  return editing ? <EditableTable {...props} editing={editing} /> : <RelatedTable {...props} />;
}
