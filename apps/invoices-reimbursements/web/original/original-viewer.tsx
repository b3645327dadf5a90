import { useQuery } from '@qmc/shared/host';
import { LoadFailed, Muted, Nothing } from '@qmc/ui';
import { Flex, Segmented, theme } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { entryApi, SOURCES } from '../../contract';
import type { Original } from '../../contract';
import { ReadingSummary } from './reading-summary';

function addressOf({ id }: Original): string {
  return entryApi.original.path.replace('{originalId}', id);
}

function isPicture({ mediaType }: Original): boolean {
  return mediaType?.startsWith('image/') === true;
}

/** Phones, and browsers told to download PDFs, cannot show one in a page. */
function isShown(original: Original): boolean {
  return isPicture(original) || (original.mediaType === 'application/pdf' && navigator.pdfViewerEnabled);
}

export function kindOf(original: Original): string {
  if (isPicture(original)) return '图片';
  return original.reading ? SOURCES[original.reading.source] : 'PDF';
}

function Content({ original }: { original: Original }): ReactNode {
  const { id, fileName, reading } = original;
  const lines = useQuery(entryApi.selectLines, { originalId: id }, { skip: isShown(original), quiet: true });
  if (isPicture(original))
    return (
      <img
        src={addressOf(original)}
        alt={`原件 ${String(fileName)}`}
        style={{ maxWidth: '100%', alignSelf: 'start' }}
      />
    );
  if (isShown(original))
    return (
      <iframe
        src={`${addressOf(original)}#toolbar=0&navpanes=0&view=FitH`}
        title={`原件 ${String(fileName)}`}
        style={{ flex: 1, minHeight: 340, border: 0 }}
      />
    );
  return (
    <div>
      {lines.error && <LoadFailed what="明细" cause={lines.error.msg} onRetry={lines.refetch} />}
      {reading ? (
        <ReadingSummary reading={reading} lines={lines.data} />
      ) : (
        <Muted>这个浏览器不能显示 PDF，请下载后查看。</Muted>
      )}
    </div>
  );
}

/** A picture or a PDF as it is; an XML, an OFD or a scan as a summary. Give it a key for each invoice. */
export function OriginalViewer({ originals }: { originals: readonly Original[] }): ReactNode {
  const { token } = theme.useToken();
  const [chosen, setChosen] = useState<string>();
  const original = originals.find(({ id }) => id === chosen) ?? originals.find(isShown) ?? originals[0];
  if (!original) return <Nothing text="手工录入，没有原件" />;
  return (
    <Flex vertical gap={8} style={{ minHeight: '100%' }}>
      <Flex gap={8} align="center">
        <Segmented
          aria-label="原件"
          value={original.id}
          options={originals.map((each) => ({ value: each.id, label: kindOf(each) }))}
          onChange={setChosen}
        />
        {original.fileName && (
          <a
            href={addressOf(original)}
            target="_blank"
            rel="noreferrer"
            title={`${original.fileName}\nSHA-256 ${String(original.sha256)}`}
            style={{
              marginInlineStart: 'auto',
              color: token.colorLink,
              overflow: 'hidden',
              textOverflow: 'ellipsis',
              whiteSpace: 'nowrap',
            }}
          >
            {isShown(original) ? '放大' : '下载'} {original.fileName}
          </a>
        )}
      </Flex>
      <Content key={original.id} original={original} />
    </Flex>
  );
}
