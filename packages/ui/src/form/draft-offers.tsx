import { formatDate } from '@qmc/contract';
import { useAction, useFeedback, useLeftDrafts } from '@qmc/shared/host';
import type { Draft } from '@qmc/shared/host';
import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { Callout } from '../page/callout';

/** A component of its own, so that the screen around it is not redrawn with each key typed into a form. */
export function DraftOffers<Value>({
  form,
  onResume,
}: {
  form: string;
  /** `drop` is for a form that goes on under a draft of its own. */
  onResume: (draft: Draft<Value>, drop: () => void) => void;
}): ReactNode {
  const { confirm } = useFeedback();
  const { drafts, drop } = useLeftDrafts<Value>(form);
  const askToDrop = useAction(async ({ id, title }: Draft) => {
    if (await confirm({ title: `丢弃未保存的“${title}”？`, okText: '丢弃', danger: true })) drop(id);
  });
  return drafts.map((draft) => (
    <Callout key={draft.id} type="warning">
      <Flex gap={8} wrap align="center">
        <span style={{ flex: '1 1 220px' }}>
          有一份未保存的内容：{draft.title}（{formatDate(draft.at, 'MM-DD HH:mm')}）
        </span>
        <Button onClick={() => onResume(draft, () => drop(draft.id))}>继续填写</Button>
        <Button type="text" onClick={() => askToDrop(draft)}>
          丢弃
        </Button>
      </Flex>
    </Callout>
  ));
}
