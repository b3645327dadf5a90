import { useShownFiles } from '@qmc/records/web';
import { useQuery } from '@qmc/shared/host';
import { Dialog, LoadFailed, Muted } from '@qmc/ui';
import { Flex } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { magazineApi } from '../../contract';
import { ContentsList } from './contents-list';
import { PdfReader } from './pdf-reader';
import type { Reading } from './use-reading';

// Above the detail's drawer, from which it may be opened.
const LAYER = 1050;

export function ReaderDialog({
  reading: { id, page, open },
  onClose,
}: {
  reading: Reading;
  onClose: () => void;
}): ReactNode {
  const { data: issue, error, refetch } = useQuery(magazineApi.detail, { id }, { quiet: true });
  const file = useShownFiles(magazineApi, [{ id }])({ id });
  const [attempt, setAttempt] = useState(0);
  const turnTo = (chosen: number): void => open(id, chosen);
  return (
    <Dialog
      title={issue?.title ?? '阅读'}
      width="min(1280px, 100%)"
      zIndex={LAYER}
      footer={null}
      styles={{ body: { height: 'calc(var(--window-height, 100vh) - 190px - var(--banners, 0px))' } }}
      onCancel={onClose}
    >
      {error && <LoadFailed what="期刊" cause={error.msg} onRetry={refetch} />}
      {issue && !error && (
        <Flex gap={16} style={{ height: '100%' }}>
          {Boolean(issue.entryCount) && (
            <div style={{ flex: '0 1 280px', overflowY: 'auto' }}>
              <ContentsList issue={issue} page={page} onChosen={turnTo} />
            </div>
          )}
          {file ? (
            <PdfReader
              key={`${file.id} ${attempt}`}
              file={file}
              page={page}
              onPage={turnTo}
              onRetry={() => setAttempt(attempt + 1)}
            />
          ) : (
            !issue.fileName && <Muted>这一期还没有上传 PDF</Muted>
          )}
        </Flex>
      )}
    </Dialog>
  );
}
