import { useCall, useFeedback, useQuery, useSession } from '@qmc/shared/host';
import { LoadFailed, Waiting } from '@qmc/ui';
import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { entryApi, selectReview } from '../../contract';
import type { Invoice } from '../../contract';
import { FileButton, RefusedFiles } from '../original/file-button';
import { useFileDrop } from '../original/use-file-drop';
import { ReviewView } from '../review/review-view';

export function InvoiceOverview({ record: { id, createdBy, status } }: { record: Invoice }): ReactNode {
  const call = useCall();
  const { success } = useFeedback();
  const { user } = useSession();
  const { data, error, refetch } = useQuery(selectReview, { id }, { quiet: true });
  const files = useFileDrop(async (originalIds) => {
    await call(entryApi.addOriginals, { id, originalIds });
    success('已补充原件');
  });
  if (error) return <LoadFailed what="发票" cause={error.msg} onRetry={refetch} />;
  if (!data) return <Waiting />;
  return (
    <ReviewView review={data}>
      {createdBy === user.id && status !== 'paid' && status !== 'void' && (
        <Flex vertical gap={8} align="start" style={{ marginTop: 12 }}>
          <FileButton files={files} loading={files.left > 0}>
            补充原件
          </FileButton>
          <RefusedFiles files={files} />
        </Flex>
      )}
    </ReviewView>
  );
}
