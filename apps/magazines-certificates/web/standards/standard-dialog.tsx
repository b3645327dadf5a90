import { today } from '@qmc/contract';
import { ActionDialog, FieldItem } from '@qmc/records/web';
import type { ActionDialogProps } from '@qmc/records/web';
import { useQuery } from '@qmc/shared/host';
import { LoadFailed, Muted } from '@qmc/ui';
import { Checkbox, Form } from 'antd';
import type { ReactNode } from 'react';
import {
  COMMENT_DAYS,
  groupStandard,
  groupStandardApi,
  hasOpenPublicity,
  PERIOD_FIELDS,
  PUBLICITY_OF_STAGE,
  PUBLICITY_TYPES,
  selectProgress,
  usualEnd,
} from '../../contract';
import type { GroupStandard } from '../../contract';

const periodApi = { type: { ...groupStandard, fields: PERIOD_FIELDS } };

interface PublicFilesProps {
  projectId: string;
  isAmended: boolean;
  value?: string[];
  onChange?: (fileIds: string[]) => void;
}

/** Left alone, it sends nothing, and the server keeps the files that are public now. */
function PublicFiles({ projectId, isAmended, value, onChange }: PublicFilesProps): ReactNode {
  const { data, error, refetch } = useQuery(groupStandardApi.selectFiles, { id: projectId }, { quiet: true });
  const progress = useQuery(selectProgress, { id: projectId }, { skip: !isAmended }).data;
  const shared = isAmended ? progress?.publicities.findLast(({ withdrawnOn }) => !withdrawnOn)?.files : [];
  return (
    shared && (
      <div role="group" aria-label="公开的附件" style={{ overflowWrap: 'anywhere' }}>
        <div style={{ marginBottom: 4 }}>
          公开的附件{' '}
          <Muted>{data?.length === 0 ? '还没有附件，可在详情的“附件”中上传' : '没有勾选的不公开'}</Muted>
        </div>
        {error && <LoadFailed what="附件" cause={error.msg} onRetry={refetch} />}
        <Checkbox.Group
          options={data?.map((file) => ({ value: file.id, label: file.fileName }))}
          value={value ?? shared.map(({ id }) => id)}
          style={{ flexDirection: 'column', gap: 4 }}
          onChange={onChange}
        />
      </div>
    )
  );
}

export function StandardDialog(props: ActionDialogProps<typeof groupStandard>): ReactNode {
  const { verb } = props;
  const project = props.records[0] as GroupStandard;
  const { id, status, standardNumber, effectiveOn, publicityStartsOn, publicityEndsOn } = project;
  if (verb !== 'solicit' && verb !== 'publicise')
    return <ActionDialog {...props} initialValues={{ standardNumber, effectiveOn }} />;

  const type = (verb === 'publicise' && PUBLICITY_OF_STAGE[status]) || 'comment';
  const isAmended = hasOpenPublicity(project, today());
  const least = type === 'comment' ? `，不少于 ${COMMENT_DAYS} 天` : '';
  return (
    <ActionDialog
      {...props}
      label={isAmended ? '调整公示' : undefined}
      effect={`${PUBLICITY_TYPES[type]}期间，对外接口会公开项目信息、联系方式和勾选的附件。首尾两天都计入${least}。`}
      initialValues={
        isAmended
          ? { startsOn: publicityStartsOn, endsOn: publicityEndsOn }
          : { startsOn: today(), endsOn: usualEnd(type, today()) }
      }
      fields={
        <>
          <FieldItem api={periodApi} name="startsOn" />
          <FieldItem api={periodApi} name="endsOn" />
          <Form.Item name="fileIds" noStyle>
            <PublicFiles projectId={id} isAmended={isAmended} />
          </Form.Item>
        </>
      }
    />
  );
}
