import { datedFileName } from '@qmc/contract';
import { permissionOf } from '@qmc/records/contract';
import type { RecordApi, RecordType } from '@qmc/records/contract';
import { useDownload, useSession } from '@qmc/shared/host';
import { useBusy } from '@qmc/ui';
import { Button } from 'antd';
import type { ReactNode } from 'react';

/** Exports all of a short list. */
export function ExportButton({ api }: { api: Pick<RecordApi<RecordType>, 'type' | 'export'> }): ReactNode {
  const download = useDownload();
  const [busy, alone] = useBusy();
  if (!useSession().can(permissionOf(api.type, 'export'))) return null;
  return (
    <Button
      loading={busy}
      onClick={() => alone(() => download(api.export, {}, datedFileName(api.type.label, 'xlsx')))}
    >
      导出
    </Button>
  );
}
