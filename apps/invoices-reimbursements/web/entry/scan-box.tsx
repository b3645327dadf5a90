import { isErrorBody } from '@qmc/contract';
import { useAction, useCall, useFeedback } from '@qmc/shared/host';
import { Input } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { entryApi } from '../../contract';

/** A barcode gun types the code's text and then Enter. The box empties at once, ready for the next. */
export function ScanBox({ onRead }: { onRead: (originalIds: string[]) => void }): ReactNode {
  const call = useCall();
  const { failure } = useFeedback();
  const [text, setText] = useState('');
  const scan = useAction(async () => {
    if (text.trim() === '') return;
    setText('');
    try {
      onRead((await call(entryApi.scan, { text }, { handles: [409, 422] })).originalIds);
    } catch (error) {
      if (isErrorBody(error) && [409, 422].includes(error.code)) failure(error.msg);
      else throw error;
    }
  });
  return (
    <Input
      autoFocus
      aria-label="扫码枪"
      placeholder="扫码枪：点这里，再扫发票二维码"
      autoComplete="off"
      value={text}
      style={{ flex: '0 1 280px' }}
      onChange={({ target }) => setText(target.value)}
      onPressEnter={({ nativeEvent }) => !nativeEvent.isComposing && scan()}
    />
  );
}
