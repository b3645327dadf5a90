import { formatMinute } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { Dialog, LinkButton, LoadFailed, Muted, PLAIN_LIST, Section } from '@qmc/ui';
import { Button, Flex } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { editionApi } from '../../contract';
import type { Edition } from '../../contract';
import { PagePreview } from './page-preview';

function originOf({ takenAt, takenByName }: Edition): string {
  return `${formatMinute(takenAt)} ${takenByName ?? '系统'}`;
}

/** Every edition of a notice, each of which opens as it was published. */
export function EditionsSection({ id }: { id: string }): ReactNode {
  const { data = [], error, refetch } = useQuery(editionApi.selectList, { id }, { quiet: true });
  const [serial, show] = useState<number>();
  const shown = data.find((edition) => edition.serial === serial);

  return (
    <Section title="历次发布">
      {error && <LoadFailed what="历次发布" cause={error.msg} onRetry={refetch} />}
      <ul style={PLAIN_LIST}>
        {data.map((edition) => (
          <Flex key={edition.serial} component="li" gap="0 8px" align="baseline" wrap>
            <LinkButton title={edition.title} onClick={() => show(edition.serial)}>
              第 {edition.serial} 版
            </LinkButton>
            {originOf(edition)}
            {edition.id === null && <Muted>最新</Muted>}
          </Flex>
        ))}
      </ul>
      {shown && (
        <Dialog
          title={`第 ${shown.serial} 版，共 ${data.length} 版`}
          width={1000}
          onCancel={() => show(undefined)}
          buttons={
            data.length > 1 && (
              <>
                <Button disabled={shown.serial === 1} onClick={() => show(shown.serial - 1)}>
                  上一版
                </Button>
                <Button disabled={shown.id === null} onClick={() => show(shown.serial + 1)}>
                  下一版
                </Button>
              </>
            )
          }
        >
          <div style={{ height: 'calc(var(--window-height, 100vh) - 240px - var(--banners, 0px))' }}>
            <PagePreview id={id} of="edition" editionId={shown.id} stamp={shown.takenAt}>
              <Muted>
                {originOf(shown)} 发布{shown.expiresOn && `，有效期至 ${shown.expiresOn}`}
                {shown.id !== null && '。已被后来的版本取代，公众看不到。'}
              </Muted>
            </PagePreview>
          </div>
        </Dialog>
      )}
    </Section>
  );
}
