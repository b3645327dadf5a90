import { isErrorBody, readField } from '@qmc/contract';
import { nameOf } from '@qmc/records/contract';
import { useCall, useFeedback, useQuery } from '@qmc/shared/host';
import { Callout, Dialog, LoadFailed, Muted, SHOWN_IN_DIALOG, useBusy, useDiscardQuestion } from '@qmc/ui';
import { Button, Flex, Input } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import {
  BLANK_ENTRY,
  magazine,
  magazineApi,
  MAX_ENTRIES,
  MAX_PASTED_LENGTH,
  readContents,
  saveContents,
  selectContents,
} from '../../contract';
import type { ContentsEntry, Magazine, TypedEntry } from '../../contract';
import { EntryTable, isBlank, problemsOf } from './entry-table';

const EXAMPLE =
  '把目录粘贴到这里：Excel 或 Word 的表格（栏目、标题、作者、页码），或者每行一条的文字，如\n专题\n质量管理的数字化……张三 12';

interface Props {
  issue: Magazine;
  onClose: () => void;
}

function asTyped(entries: readonly ContentsEntry[]): TypedEntry[] {
  return entries.map(({ column, title, author, page }) => ({
    column: column ?? '',
    title,
    author: author ?? '',
    page: String(page),
  }));
}

function Editor({ issue, stored, onClose }: Props & { stored: TypedEntry[] }): ReactNode {
  const call = useCall();
  const { success } = useFeedback();
  const [busy, alone] = useBusy();
  const storedOffset = String(issue.pageOffset ?? '');
  const [entries, setEntries] = useState(stored);
  const [offset, setOffset] = useState(storedOffset);
  const [pasted, setPasted] = useState('');
  const [unread, setUnread] = useState<string[]>([]);
  const [version, setVersion] = useState(issue.version);
  const [problem, setProblem] = useState<string>();
  const isEdited =
    pasted !== '' || offset !== storedOffset || JSON.stringify(entries) !== JSON.stringify(stored);
  const discard = useDiscardQuestion(isEdited, busy);

  const addPasted = (): void => {
    const read = pasted.length > MAX_PASTED_LENGTH ? undefined : readContents(pasted);
    const all = [...entries.filter((entry) => !isBlank(entry)), ...(read?.entries ?? [])];
    if (!read || all.length > MAX_ENTRIES) setProblem(`目录最多 ${MAX_ENTRIES} 条，请只粘贴这一期的目录`);
    else if (read.entries.length === 0) setProblem('没有认出任何条目；每条应有标题和页码');
    else {
      setProblem(undefined);
      setEntries(all);
      setUnread(read.unread);
      setPasted('');
    }
  };
  // A cover or a PDF raises the version too, and the list may not have heard of it yet. Only other contents conflict.
  const versionToReplace = async (): Promise<number> => {
    const now = await call(magazineApi.detail, { id: issue.id }, SHOWN_IN_DIALOG);
    if (now.version === version || now.pageOffset !== issue.pageOffset) return version;
    const contents = await call(selectContents, { id: issue.id }, SHOWN_IN_DIALOG);
    return JSON.stringify(asTyped(contents)) === JSON.stringify(stored) ? now.version : version;
  };
  const save = async (): Promise<void> => {
    const faulty = entries.findIndex((entry) => problemsOf(entry).some(Boolean));
    const shift = readField(magazine.fields.pageOffset, offset);
    const found = pasted.trim()
      ? '粘贴的内容还没有加入目录，请先点击“识别并加入”，或把它清空'
      : faulty >= 0
        ? `第 ${faulty + 1} 条有误，请按红字修改`
        : shift.problem;
    setProblem(found);
    if (found) return;
    const typed = entries
      .filter((entry) => !isBlank(entry))
      .map((entry) => ({ ...entry, page: Number(entry.page.normalize('NFKC')) }));
    try {
      const input = {
        id: issue.id,
        version: await versionToReplace(),
        entries: typed,
        pageOffset: shift.value as number | null,
      };
      await call(saveContents, input, SHOWN_IN_DIALOG);
    } catch (error) {
      if (!isErrorBody(error) || !SHOWN_IN_DIALOG.handles.includes(error.code)) throw error;
      const newer = error.data?.reason === 'stale' && (error.data.current as Magazine);
      if (newer) setVersion(newer.version);
      setProblem(newer ? `${error.msg}。再次保存会用这里的目录替换现有的` : error.msg);
      return;
    }
    success(`已保存目录，共 ${typed.length} 条`);
    onClose();
  };
  const cancel = (): void => discard(onClose);

  return (
    <Dialog
      title={`${nameOf(magazine, issue)}的目录`}
      width={920}
      onCancel={cancel}
      footer={
        <>
          <Callout type="error" style={{ marginBottom: 8, textAlign: 'start' }}>
            {problem}
          </Callout>
          <Flex gap={8} wrap align="center">
            <label>
              {magazine.fields.pageOffset.label}{' '}
              <Input
                value={offset}
                placeholder="0"
                style={{ width: 64 }}
                onChange={({ target }) => setOffset(target.value)}
              />
            </label>
            <Muted>印着“1”的那页是 PDF 的第 5 页，就填 4</Muted>
            <Button style={{ marginInlineStart: 'auto' }} onClick={cancel}>
              取消
            </Button>
            <Button type="primary" loading={busy} onClick={() => alone(save)}>
              保存
            </Button>
          </Flex>
        </>
      }
    >
      <Input.TextArea
        autoFocus
        aria-label="粘贴目录"
        rows={3}
        placeholder={EXAMPLE}
        value={pasted}
        onChange={({ target }) => setPasted(target.value)}
      />
      <Flex gap={8} style={{ margin: '8px 0' }}>
        <Button disabled={!pasted.trim()} onClick={addPasted}>
          识别并加入
        </Button>
        <Button
          onClick={() => setEntries([...entries, { ...BLANK_ENTRY, column: entries.at(-1)?.column ?? '' }])}
        >
          添加一条
        </Button>
        {entries.length > 0 && <Button onClick={() => setEntries([])}>清空目录</Button>}
      </Flex>
      {unread.length > 0 && (
        <Callout type="warning">{`没有读入：${unread.join('、')}。如果需要，请把表头改为栏目、标题、作者或页码，清空目录后重新粘贴`}</Callout>
      )}
      {entries.length > 0 && <EntryTable entries={entries} onChange={setEntries} />}
    </Dialog>
  );
}

export function ContentsDialog({ issue, onClose }: Props): ReactNode {
  const { data, loading, error, refetch } = useQuery(selectContents, { id: issue.id }, { quiet: true });
  const [stored, setStored] = useState<TypedEntry[]>();
  if (!stored && data && !loading) setStored(asTyped(data));
  if (stored) return <Editor issue={issue} stored={stored} onClose={onClose} />;
  return (
    error && (
      <Dialog title="目录" footer={null} onCancel={onClose}>
        <LoadFailed what="目录" cause={error.msg} onRetry={refetch} />
      </Dialog>
    )
  );
}
