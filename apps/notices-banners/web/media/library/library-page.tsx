import { formatSize } from '@qmc/contract';
import { permissionOf } from '@qmc/records/contract';
import type { FieldName, MainFileApi, RecordApi, RecordOf } from '@qmc/records/contract';
import {
  ListFrame,
  UploadDialog,
  useActions,
  useListScreen,
  useRecordDialog,
  useShownFiles,
} from '@qmc/records/web';
import type { AddressedFile, UploadRules } from '@qmc/records/web';
import { useSession } from '@qmc/shared/host';
import { askToDelete, Muted, useWrite } from '@qmc/ui';
import type { RowAction } from '@qmc/ui';
import { Flex } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { video } from '../../../contract';
import { WhileOutletOff } from '../../sites/while-outlet-off';
import { ShowingStatus } from '../showing-status';

/** What videos and downloads have in common. */
type LibraryType = Omit<typeof video, 'name' | 'label' | 'pictures'> & { name: string; label: string };
export type Item = RecordOf<LibraryType>;

const FORM = [
  { fields: ['title', 'platformIds', 'category', 'position', 'startsOn', 'endsOn', 'summary'] },
] as const;

interface Props {
  api: RecordApi<LibraryType> & MainFileApi;
  /** After those that both have. */
  columns?: readonly string[];
  rules: UploadRules;
  /** How the list shows a main file, before its size. */
  renderFile: (record: Item, file: AddressedFile, cover: AddressedFile | undefined) => ReactNode;
  onUploaded?: (record: Item, file: AddressedFile, cover: AddressedFile | undefined) => void;
}

/** A list of records that each offer one file. It leads the user from adding to uploading to publishing. */
export function LibraryPage({ api, columns = [], rules, renderFile, onUploaded }: Props): ReactNode {
  const { type } = api;
  const { write } = useWrite();
  const mayAdd = useSession().can(permissionOf(type, 'add'));
  const screen = useListScreen(api);
  const fileOf = useShownFiles(api, screen.list.data?.content);
  const [uploadTo, setUploadTo] = useState<Item>();
  const dialog = useRecordDialog(api, FORM, (added) => {
    screen.showAll();
    setUploadTo(added as Item);
  });

  const removeFile = ({ fileName }: Item, fileId: string): void => {
    const name = `“${String(fileName)}”`;
    write(api.detach, { fileId }, { ask: askToDelete(name, '文件删除后不能恢复。'), done: `已删除${name}` });
  };
  const actions = useActions(api, screen.clear);
  /** What the user should do next comes first. */
  const actionsOf = (record: Item): RowAction[] => {
    if (!record.allowed.update) return [];
    const edit = { label: '编辑', run: () => dialog.edit(record) };
    const upload = { label: record.fileName ? '更换文件' : '上传', run: () => setUploadTo(record) };
    if (!record.fileName) return [upload, edit];
    if (record.status === 'published') return [edit, ...actions.of([record]), upload];
    const file = fileOf(record);
    const removal = file ? [{ label: '删除文件', danger: true, run: () => removeFile(record, file.id) }] : [];
    return [...actions.of([record]), edit, upload, ...removal];
  };
  const fileCell = (record: Item): ReactNode => {
    const file = fileOf(record);
    if (!file) return !record.fileName && <Muted>还没有上传</Muted>;
    return (
      <Flex gap={8} align="center" style={{ whiteSpace: 'nowrap' }}>
        {renderFile(record, file, fileOf(record, 'cover'))}
        <Muted>{formatSize(file.bytes)}</Muted>
      </Flex>
    );
  };

  return (
    <>
      <WhileOutletOff />
      <ListFrame
        screen={screen}
        searchHint="标题、拼音、分类或文件名"
        filters={['platformIds', 'status']}
        columns={['title', 'category', 'platformIds', ...columns] as FieldName<LibraryType>[]}
        moreColumns={[
          {
            title: '文件',
            maxWidth: 280,
            render: fileCell,
          },
          {
            title: '状态',
            render: (record) => <ShowingStatus record={record} />,
          },
        ]}

        adding={
          mayAdd && { label: `新增${type.label}`, run: () => dialog.add(), advice: `，上传文件，再发布` }
        }
        mainAction={(record) => actionsOf(record)[0]}
        moreActions={(records) => {
          const [only] = records;
          // One ticked row is a batch too, and gets only the declared actions.
          const isRow = only && records.length === 1 && records !== screen.selection.records;
          return isRow ? actionsOf(only).slice(1) : actions.of(records);
        }}
        detail={{ groups: [{ fields: [...FORM[0].fields, 'fileName', ...columns] }], actionsOf }}
      >
        {dialog.element}
        {actions.element}
        {uploadTo && (
          <UploadDialog
            api={api}
            record={uploadTo}
            rules={rules}
            onClose={(file) => {
              setUploadTo(undefined);
              if (file) onUploaded?.(uploadTo, file, fileOf(uploadTo, 'cover'));
            }}
          />
        )}
      </ListFrame>
    </>
  );
}
