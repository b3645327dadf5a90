import { useWrite } from '@qmc/ui';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { updateSignOff } from '../../contract';
import { useNeedsSignOff } from './batch-stages';

export function SignOffSwitch(): ReactNode {
  const { write } = useWrite();
  const required = !useNeedsSignOff();
  const word = required ? '开启' : '关闭';
  const content = required
    ? '此后每个批次发证之前，都须由结束公示的人以外的另一人签发。'
    : '此后一个人就能公示并发证，只适合没有第二位经办人的办公室。这次更改会记入操作日志。';
  const ask = { title: `${word}发证前的签发？`, content, okText: `确定${word}`, danger: !required };
  return (
    <Button onClick={() => write(updateSignOff, { required }, { ask, done: `已${word}签发` })}>
      {word}签发
    </Button>
  );
}
