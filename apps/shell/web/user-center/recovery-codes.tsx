import { useSession } from '@qmc/shared/host';
import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { SavedButton, SecretText } from './secret-text';

export function RecoveryCodes({
  codes,
  onSaved,
}: {
  codes: readonly string[];
  onSaved: () => void;
}): ReactNode {
  const { login } = useSession().user;
  // With a mark and line ends that Notepad reads.
  const file = `\uFEFF${[`${location.host} ${login} 的恢复码，每个只能用一次`, ...codes].join('\r\n')}\r\n`;
  return (
    <>
      <p>手机丢失时，每个恢复码可以代替动态验证码登录一次。它们只显示这一次，请保存在手机以外的地方。</p>
      <SecretText label="恢复码" text={codes.join('\n')} />
      <Flex gap={8} justify="end">
        <Button href={`data:text/plain;charset=utf-8,${encodeURIComponent(file)}`} download="恢复码.txt">
          下载
        </Button>
        <SavedButton onSaved={onSaved} />
      </Flex>
    </>
  );
}
