import { CUT, LinkButton, onDemand, useDialog } from '@qmc/ui';
import { Flex, Typography } from 'antd';
import type { ReactNode } from 'react';

const QrDialog = onDemand(() => import('./qr-dialog'), 'QrDialog');

interface Props {
  address: string;
  platformName: string;
  title: string;
}

/** A notice's page on one platform: to open, to copy, or as a QR code. */
export function PublicAddress(props: Props): ReactNode {
  const { address, platformName } = props;
  const code = useDialog(QrDialog);
  return (
    <Flex gap={8} align="baseline">
      <a
        href={address}
        target="_blank"
        rel="noreferrer"
        title={address}

        style={{ ...CUT, flex: 1, width: 0, whiteSpace: 'nowrap' }}
      >
        {address}
      </a>
      <Typography.Text copyable={{ text: address, tooltips: [`复制${platformName}的地址`, '已复制'] }} />
      <LinkButton aria-label={`${platformName}的二维码`} onClick={() => code.open(props)}>
        二维码
      </LinkButton>
      {code.element}
    </Flex>
  );
}
