import { useSession } from '@qmc/shared/host';
import type { RowAction } from '@qmc/ui';
import type { ReactNode } from 'react';
import { permissionOf } from '../../contract';
import type { FieldName, RecordApi, RecordOf, RecordRight, RecordType } from '../../contract';
import { useActions } from '../actions/use-actions';
import type { RelatedTabs } from '../detail/related';
import type { FormApi, FormGroups } from '../form/form-types';
import { useRecordDialog } from '../form/use-record-dialog';
import { ListFrame } from './list-frame';
import type { ListLayout } from './list-frame';
import { useListScreen } from './use-list-screen';

interface Props<T extends RecordType> extends ListLayout<T> {
  api: RecordApi<T> & Pick<FormApi, 'sources'>;
  /** The groups of the form, and of the detail view. */
  form: FormGroups<FieldName<T>>;
  related?: RelatedTabs;
  /** The feature's own actions on one record, or on the ticked ones. It calls `done` once it has changed them. */
  actions?: (records: RecordOf<T>[], done: () => void) => (RowAction | false)[];
  onAdded?: (record: RecordOf<T>) => void;
  /** A new record starts with the value that this field is filtered by. */
  presetBy?: FieldName<T>;
}

/** The ready-made list screen. One that outgrows it uses `ListFrame` itself. */
export function RecordListPage<T extends RecordType>({
  api,
  form,
  related = [],
  actions,
  onAdded,
  presetBy,
  ...layout
}: Props<T>): ReactNode {
  const { type } = api;
  const { can } = useSession();
  const may = (action: RecordRight): boolean => can(permissionOf(type, action));
  const screen = useListScreen(api);
  const declared = useActions(api, screen.clear);
  const dialog = useRecordDialog(api, form, (record) => {
    screen.showAll();
    onAdded?.(record as RecordOf<T>);
  });

  const moreActions = (records: RecordOf<T>[]): (RowAction | false)[] => [
    ...(actions?.(records, screen.clear) ?? []),
    ...declared.of(records),
  ];
  const edit = (record: RecordOf<T>): RowAction | false =>
    record.allowed.update && { label: '编辑', run: () => dialog.edit(record) };
  const filter = screen.list.state.filters[presetBy ?? ''];
  const restricted = screen.selection.records.filter(
    ({ allowed }) => allowed.update !== may('update') || allowed.delete !== may('delete'),
  );

  return (
    <ListFrame
      {...layout}
      screen={screen}

      adding={
        may('add') && {
          label: `新增${type.label}`,
          run: () => dialog.add(presetBy && typeof filter === 'string' ? { [presetBy]: filter } : undefined),
          advice: api.imports && may('import') ? '或“导入”开始录入' : '开始录入',
        }
      }
      mainAction={edit}
      moreActions={moreActions}
      restricted={restricted.length}
      detail={{
        groups: form,
        related,
        actionsOf: (record) => [...moreActions([record]), edit(record)],
      }}
    >
      {dialog.element}
      {declared.element}
    </ListFrame>
  );
}
