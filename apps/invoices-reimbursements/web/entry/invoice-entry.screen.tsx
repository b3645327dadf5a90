import { useTab, useUnsavedEdits } from '@qmc/shared/host';
import { Callout, DraftOffers, FULL_HEIGHT, LinkButton, LoadFailed, Muted, Panel, Waiting } from '@qmc/ui';
import { Button, Flex, theme } from 'antd';
import { useState } from 'react';
import type { DragEvent, ReactNode } from 'react';
import { PAGES } from '../../contract';
import { FileButton, RefusedFiles } from '../original/file-button';
import { MAX_FILE_MB, useFileDrop } from '../original/use-file-drop';
import { ScanBox } from './scan-box';
import { ENTRY_DRAFT, useEntries } from './use-entries';
import { Workbench } from './workbench';

export default function InvoiceEntry(): ReactNode {
  const { token } = theme.useToken();
  const { open } = useTab();
  const entries = useEntries();
  const { data, error, refetch } = entries.query;
  // The id of an entry, or of one of its originals.
  const [chosen, setChosen] = useState<string>();
  const [dragging, setDragging] = useState(false);
  const files = useFileDrop();
  useUnsavedEdits(files.left > 0);
  const current =
    entries.all.find(({ id, originals }) => id === chosen || originals.some((each) => each.id === chosen)) ??
    entries.all[0];

  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setDragging(event.type === 'dragover');
    if (event.type === 'drop') for (const file of event.dataTransfer.files) files.drop(file);
  };
  const zone = {
    flex: 1,
    border: `1px dashed ${token.colorBorder}`,
    display: 'grid',
    placeContent: 'center',
    gap: 8,
    textAlign: 'center',
  } as const;

  return (
    <Flex
      vertical
      gap={12}
      style={{ ...FULL_HEIGHT, outline: dragging ? `2px dashed ${token.colorPrimary}` : undefined }}
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
    >
      <Panel style={{ padding: 12 }}>
        <DraftOffers form={ENTRY_DRAFT} onResume={entries.resume} />
        <Flex gap={8} wrap align="center">
          <FileButton files={files} type={current ? 'default' : 'primary'}>
            选择文件
          </FileButton>
          <ScanBox onRead={([id]) => setChosen(id)} />
          <Button onClick={() => setChosen(entries.addTyped())}>手工录入</Button>
          <span role="status">
            {files.left > 0
              ? `正在读取，还有 ${files.left} 个文件…`
              : current && <Muted>也可以把更多文件拖到这个页面</Muted>}
          </span>
          <LinkButton style={{ marginInlineStart: 'auto' }} onClick={() => open(PAGES.mine)}>
            查看我的发票
          </LinkButton>
        </Flex>
      </Panel>
      {error && <LoadFailed what="待录入的发票" cause={error.msg} onRetry={refetch} />}
      {data?.hasDepartments === false && (
        <Callout type="warning" flush>
          还没有部门，暂时不能提交。请财务先在“财务设置”中添加公司和部门。
        </Callout>
      )}
      <RefusedFiles files={files} />
      {!data && !error && <Waiting />}
      {data && current && <Workbench entries={entries} current={current} onChoose={setChosen} />}
      {data && !current && (
        <Panel style={zone}>
          <strong style={{ fontSize: 18, fontWeight: 500 }}>把发票文件拖到这里</strong>
          <Muted>
            数电票 XML、OFD、PDF、带二维码的照片，或装着它们的 zip；一次可以拖入多个，每个最大 {MAX_FILE_MB}{' '}
            MB。
          </Muted>
          <Muted>同一张发票的几个文件会合为一张。</Muted>
        </Panel>
      )}
    </Flex>
  );
}
