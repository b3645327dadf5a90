import { useActions } from '@qmc/records/web';
import type { ActionDialogProps } from '@qmc/records/web';
import { useAction, useCall, useFeedback, useQuery, useSession } from '@qmc/shared/host';
import {
  Callout,
  DataTable,
  FormDialog,
  LinkButton,
  Muted,
  RowActions,
  SHOWN_IN_DIALOG,
  Toned,
} from '@qmc/ui';
import type { Column } from '@qmc/ui';
import type { ReactNode } from 'react';
import { batchApi, entryApi, previewIssue, RUN_APPROVALS } from '../../contract';
import type { approvalBatch, Batch, IssuePreview, PlannedEntry } from '../../contract';
import { CorrectionDialog } from './correction-dialog';

function summaryOf({ entries, issuedOn, expiresOn }: IssuePreview): string {
  const renewals = entries.filter(({ replaces }) => replaces).length;
  const replacing = renewals > 0 ? `，其中 ${renewals} 张换发，原证书随即失效` : '';
  return `将发出 ${entries.length} 张证书${replacing}。有效期 ${issuedOn} 至 ${expiresOn}，发出后不能修改。`;
}

/** Shows what issuing would do, and lets each obstacle be dealt with on the spot. */
export function IssueBatchDialog({ records, onClose }: ActionDialogProps<typeof approvalBatch>): ReactNode {
  const batch = records[0] as Batch;
  const call = useCall();
  const { can } = useSession();
  const { success } = useFeedback();
  const query = useQuery(previewIssue, { id: batch.id }, { quiet: true });
  const { data, refetch, loading } = query;
  const corrections = useActions(entryApi, refetch, CorrectionDialog);
  const fix = useAction(async (verb: 'amend' | 'remove', id: string) =>
    corrections.ask(verb, [await call(entryApi.detail, { id })]),
  );
  const entries = [...(data?.entries ?? [])].sort((a, b) => b.obstacles.length - a.obstacles.length);
  const blocked = entries.filter(({ obstacles }) => obstacles.length > 0).length;
  const problems = [
    ...(data?.obstacles ?? []),
    ...(blocked > 0 ? [`${blocked} 家企业有问题，全部处理之后才能发证`] : []),
  ];

  const columns: Column<PlannedEntry>[] = [
    { title: '获证企业', dataIndex: 'holderName', width: 250 },
    {
      title: '等级',
      width: 128,
      cell: ({ level, formerLevel }) =>
        formerLevel && formerLevel !== level ? (
          <Toned tone="warning">{`${formerLevel} → ${level}`}</Toned>
        ) : (
          level
        ),
    },
    {
      title: '办理',
      cell: ({ obstacles, replaces, formerExpiry }) =>
        obstacles.length > 0 ? (
          <>
            <Toned tone="error">不能发证</Toned>
            {obstacles.map((text) => (
              <div key={text}>{text}</div>
            ))}
          </>
        ) : (
          <>
            <Toned tone="success">{replaces ? '换证' : '发证'}</Toned>{' '}
            {replaces && (
              <Muted>
                原证书 {replaces}，有效期至 {formerExpiry}
              </Muted>
            )}
          </>
        ),
    },
    {
      title: '操作',
      width: 124,
      hidden: blocked === 0 || !can(RUN_APPROVALS),
      cell: ({ id, holderName, obstacles }) =>
        obstacles.length > 0 && (
          <RowActions
            of={holderName}
            actions={[
              { label: '改派', run: () => fix('amend', id) },
              { label: '移出名单', danger: true, run: () => fix('remove', id) },
            ]}
          />
        ),
    },
  ];

  return (
    <>
      <FormDialog
        title={`发证（${batch.name}）`}
        okText={data ? `发出 ${entries.length} 张证书` : '发证'}
        width={920}
        disabled={!data || loading || problems.length > 0}
        aside={problems.length > 0 && <LinkButton onClick={refetch}>重新检查</LinkButton>}
        onClose={onClose}
        onSubmit={async () => {
          const { id, version } = batch;
          const { issued, renewed } = await call(
            batchApi.actions.issue,
            { id, version },
            SHOWN_IN_DIALOG,
          ).catch((refusal: unknown) => {
            refetch();
            throw refusal;
          });
          success(`已发出 ${issued + renewed} 张证书`);
          onClose(true);
        }}
      >
        {data && (
          <Callout type={problems.length > 0 ? 'error' : 'info'}>
            {problems.length > 0 ? `${problems.join('；')}。` : summaryOf(data)}
          </Callout>
        )}
        <DataTable query={query} what="发证预览" empty="名单中没有企业" columns={columns} rows={entries} />
      </FormDialog>
      {corrections.element}
    </>
  );
}
