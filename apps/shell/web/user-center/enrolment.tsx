import { useCall } from '@qmc/shared/host';
import { Button, QRCode } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { beginEnrolment, confirmEnrolment } from '../../contract/second-factor';
import { RecoveryCodes } from './recovery-codes';
import { SecretText } from './secret-text';
import { SHOWN_AT_FIELD, StepForm } from './step-form';

interface Props {
  needsPassword: boolean;
  /** The way out before it is done. */
  other: ReactNode;
  onDone: () => void;
  /** Why the user is here. */
  children: ReactNode;
}

/** The password, the QR code and its first code, and then the recovery codes. */
export function Enrolment({ needsPassword, other, onDone, children }: Props): ReactNode {
  const call = useCall();
  const [begun, setBegun] = useState<{ secret: string; address: string }>();
  const [codes, setCodes] = useState<string[]>();

  if (codes) return <RecoveryCodes codes={codes} onSaved={onDone} />;
  if (!begun) {
    return (
      <StepForm
        key="password"
        ask={needsPassword ? 'password' : 'nothing'}
        okText="下一步"
        other={other}
        onSubmit={async (password) => setBegun(await call(beginEnrolment, { password }, SHOWN_AT_FIELD))}
      >
        <p>{children}</p>
        <p>请先在手机上准备一个验证器，如 Microsoft Authenticator，或其他支持 TOTP 的应用、小程序。</p>
      </StepForm>
    );
  }
  return (
    <StepForm
      key="code"
      ask="code"
      okText="启用"
      other={<Button onClick={() => setBegun(undefined)}>重新开始</Button>}
      onSubmit={async (code) =>
        setCodes((await call(confirmEnrolment, { code }, SHOWN_AT_FIELD)).recoveryCodes)
      }
    >
      <div className="scan">
        {/* Black on white in the dark theme too, as some scanners read nothing else. */}
        <QRCode
          value={begun.address}
          type="svg"
          size={224}
          color="#000"
          bgColor="#fff"
          errorLevel="L"
          aria-label="二维码"
        />
        <div>
          <p>用验证器扫描二维码。不能扫描时，手动输入密钥：</p>
          <SecretText label="密钥" text={begun.secret.replace(/.{4}(?!$)/g, '$& ')} />
          <p>启用后，其他设备上的登录会退出。</p>
        </div>
      </div>
    </StepForm>
  );
}
