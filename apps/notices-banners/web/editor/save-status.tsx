import { formatDate } from '@qmc/contract';
import type { ErrorBody } from '@qmc/contract';
import { useAction, useFeedback } from '@qmc/shared/host';
import { Callout, Muted } from '@qmc/ui';
import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import type { Autosaver, SaveState } from './autosaver';

export function SaveStatus({ state, trouble }: { state: SaveState; trouble: string | undefined }): ReactNode {
  const { failure, unsaved, savedAt } = state;
  const saved = savedAt ? `已自动保存 ${formatDate(savedAt, 'HH:mm:ss')}` : '边写边自动保存';
  return (
    <span role="status">
      <Muted>{failure ? '没有保存' : (trouble ?? (unsaved ? '正在保存…' : saved))}</Muted>
    </span>
  );
}

interface Props {
  saver: Autosaver;
  failure: NonNullable<SaveState['failure']>;
  onReload: () => void;
}

export function SaveFailure({ saver, failure, onReload }: Props): ReactNode {
  const { confirm } = useFeedback();
  const retry = useAction(() => saver.flush());
  const confirmLoss = (title: string, content: string, okText: string): Promise<boolean> =>
    confirm({ title, content, okText, danger: true });
  const overwrite = useAction(async () => {
    if (await confirmLoss('用这里的内容覆盖？', '别处所做的修改将丢失。', '覆盖')) await saver.overwrite();
  });
  const reload = useAction(async () => {
    if (await confirmLoss('载入最新的内容？', '这里没有保存的修改将丢失。', '载入')) onReload();
  });
  const action =
    failure.data?.reason === 'stale' ? (
      <Flex gap={8}>
        <Button onClick={reload}>载入最新内容</Button>
        <Button onClick={overwrite}>用我的覆盖</Button>
      </Flex>
    ) : (
      <Button onClick={() => retry()}>重试</Button>
    );
  return (
    <Callout type="error" action={action} flush>{`没有保存：${failure.msg}。您写的内容还在本页。`}</Callout>
  );
}

export function TakenNumber({
  refusal,
  onTake,
}: {
  refusal: ErrorBody;
  onTake: (number: string) => void;
}): ReactNode {
  const next = refusal.data?.next;
  const action = next && <Button onClick={() => onTake(next)}>改用 {next}</Button>;
  return <Callout type="warning" action={action} flush>{`${refusal.msg}。其他内容已保存。`}</Callout>;
}
