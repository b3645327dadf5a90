import { recordAddress } from '@qmc/records/contract';
import { useFeedback, useQuery, useTab } from '@qmc/shared/host';
import { DataTable, Dialog, Muted, RowActions, Toned, usePage } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { useEffect, useEffectEvent } from 'react';
import type { ReactNode } from 'react';
import { selectDue } from '../../contract';
import type { DueCertificate } from '../../contract';

interface Props {
  /** A certificate's id, or `all`. */
  which: string;
  onAdd: (values: DueCertificate['values']) => void;
  onClose: () => void;
}

function DueDialog({ onAdd, onClose }: Props): ReactNode {
  const query = usePage(selectDue, { size: 10 });
  const columns: Column<DueCertificate>[] = [
    { title: '获证企业', dataIndex: 'holderName' },
    {
      title: '证书',
      cell: ({ schemeName, values, number }) => (
        <>
          {schemeName} {values.level} <Muted>{number}</Muted>
        </>
      ),
    },
    {
      title: '事由',
      width: 200,
      cell: ({ values, dueOn }) =>
        values.kind === 'renewal' ? (
          <Toned tone="warning">{dueOn} 到期</Toned>
        ) : (
          <Toned tone="error">监督应于 {dueOn} 前完成</Toned>
        ),
    },
    {
      title: '操作',
      width: 110,
      cell: ({ holderName, values }) => (
        <RowActions
          of={holderName}
          actions={[
            {
              label: values.kind === 'renewal' ? '发起再评估' : '发起监督评估',
              run() {
                onClose();
                onAdd(values);
              },
            },
          ]}
        />
      ),
    },
  ];
  return (
    <Dialog title="待立项的证书" width={1000} onCancel={onClose}>
      <DataTable
        query={query}
        what="证书"
        columns={columns}
        empty="监督逾期和六个月内到期的证书，都已经有评估项目"
      />
    </Dialog>
  );
}

/** Goes on to the certificate's case, or to the form for one. */
function OneCertificate({ which, onAdd, onClose }: Props): ReactNode {
  const { setSearch } = useTab();
  const { failure } = useFeedback();
  const { data, loading, error } = useQuery(selectDue, { certificateId: which });
  const goOn = useEffectEvent(([due]: DueCertificate[]) => {
    if (due?.assessmentId) setSearch(recordAddress('', due.assessmentId));
    else {
      onClose();
      if (due) onAdd(due.values);
      else failure('这张证书现在不需要监督或再评估');
    }
  });
  useEffect(() => {
    if (data && !loading && !error) goOn(data.content);
  }, [data, loading, error]);
  return null;
}

export function DueCertificates(props: Props): ReactNode {
  return props.which === 'all' ? <DueDialog {...props} /> : <OneCertificate {...props} />;
}
