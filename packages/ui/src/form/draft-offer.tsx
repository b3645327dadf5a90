import { formatDate } from '@qmc/contract';
import { useAction, useFeedback } from '@qmc/shared/host';
import type { Draft } from '@qmc/shared/host';
import { Alert, Button, Flex } from 'antd';
import type { ReactNode } from 'react';

export function DraftOffer({
  draft,
  onResume,
  onDrop,
}: {
  draft: Draft;
  onResume: () => void;
  onDrop: () => void;
}): ReactNode {
  const { confirm } = useFeedback();
  const drop = useAction(async () => {
    if (await confirm({ title: `丢弃未保存的“${draft.title}”？`, okText: '丢弃', danger: true })) onDrop();
  });
  return (
    <Alert
      type="warning"
      showIcon
      title={`有一份未保存的内容：${draft.title}（${formatDate(draft.at, 'MM-DD HH:mm')}）`}
      action={
        <Flex gap={8}>
          <Button onClick={onResume}>继续填写</Button>
          <Button type="text" onClick={drop}>
            丢弃
          </Button>
        </Flex>
      }
      style={{ marginBottom: 12, overflowWrap: 'anywhere' }}
    />
  );
}
