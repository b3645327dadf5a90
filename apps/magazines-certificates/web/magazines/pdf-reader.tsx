import { formatSize } from '@qmc/contract';
import type { AddressedFile } from '@qmc/records/web';
import { useTab } from '@qmc/shared/host';
import { LoadFailed } from '@qmc/ui';
import { Button, Flex, Input, Segmented, Spin } from 'antd';
import type { PDFDocumentProxy } from 'pdfjs-dist';
import { useEffect, useEffectEvent, useState } from 'react';
import type { ReactNode } from 'react';
import { openPdf, whyUnreadable } from './pdf';
import { PdfPage } from './pdf-page';
import type { Fit } from './pdf-page';

const FITS: { value: Fit; label: string }[] = [
  { value: 'page', label: '整页' },
  { value: 'width', label: '适合宽度' },
];
const TURNS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props {
  file: AddressedFile;
  page: number;
  onPage: (page: number) => void;
  /** Should mount this afresh. */
  onRetry: () => void;
}

export function PdfReader({ file: { address, bytes }, page, onPage, onRetry }: Props): ReactNode {
  const { active } = useTab();
  const [{ pdf, failure }, setOpened] = useState<{ pdf?: PDFDocumentProxy; failure?: string }>({});
  const [fit, setFit] = useState<Fit>('page');
  const [typed, setTyped] = useState<string>();
  useEffect(() => {
    const closing = new AbortController();
    openPdf(address, closing.signal).then(
      (opened) => setOpened({ pdf: opened }),
      (error: unknown) => closing.signal.aborted || setOpened({ failure: whyUnreadable(error) }),
    );
    return () => closing.abort();
  }, [address]);

  const last = pdf?.numPages ?? page;
  const shown = Math.min(page, last);
  const turnTo = (wanted: number): void => {
    setTyped(undefined);
    if (Number.isInteger(wanted)) onPage(Math.max(1, Math.min(wanted, last)));
  };
  const onKey = useEffectEvent(({ key, target, altKey }: KeyboardEvent) => {
    const by = TURNS[key];
    if (by && active && !altKey && !(target instanceof HTMLInputElement)) turnTo(shown + by);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
  const turnToTyped = (): void => turnTo(Number.parseInt(typed?.normalize('NFKC') ?? '', 10));

  return (
    <Flex vertical gap={8} style={{ flex: '1 1 0', minWidth: 260 }}>
      <Flex gap={8} wrap align="center">
        <Button disabled={shown <= 1} onClick={() => turnTo(shown - 1)}>
          上一页
        </Button>
        <Input
          aria-label="PDF 页码"
          inputMode="numeric"
          value={typed ?? shown}
          style={{ width: 56, textAlign: 'center' }}
          onChange={({ target }) => setTyped(target.value)}
          onPressEnter={turnToTyped}
          onBlur={turnToTyped}
        />
        <span>/ {pdf?.numPages ?? '…'}</span>
        <Button disabled={shown >= last} onClick={() => turnTo(shown + 1)}>
          下一页
        </Button>
        <Segmented aria-label="缩放" options={FITS} value={fit} onChange={setFit} />
        <Button href={address} download style={{ marginInlineStart: 'auto' }}>
          下载（{formatSize(bytes)}）
        </Button>
      </Flex>
      {failure && <LoadFailed what="PDF " cause={failure} onRetry={onRetry} />}
      {pdf && <PdfPage pdf={pdf} number={shown} fit={fit} onRetry={onRetry} />}
      {!pdf && !failure && <Spin delay={150} style={{ margin: 96 }} />}
    </Flex>
  );
}
