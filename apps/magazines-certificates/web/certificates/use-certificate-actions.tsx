import { canTake } from '@qmc/contract';
import { useSession } from '@qmc/shared/host';
import { OnDemand, useRecordDialog } from '@qmc/ui';
import type { FormGroup, ListScreen, RowAction } from '@qmc/ui';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { certificate, certificateApi, CHANGE_STATUS, ISSUE_CERTIFICATES } from '../../contract';
import type { Certificate, StatusVerb } from '../../contract';
import { usePrinting } from '../printing/use-printing';
import type { Task } from './certificate-dialog';

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- it returns its module
const loadDialog = () => import(/* webpackChunkName: 'certificate-dialog' */ './certificate-dialog');

const STATUS_VERBS: StatusVerb[] = ['suspend', 'resume', 'revoke', 'cancel'];
const REMARK: FormGroup[] = [{ fields: ['remark'] }];
const CORRECTION: FormGroup[] = [
  { title: '证书上印的企业（不改变所属的企业档案）', fields: ['holderName', 'creditCode'] },
  {
    title: '证书内容',
    fields: ['level', 'scope', 'issuedOn', 'expiresOn', 'agencyId', 'evaluatorId', 'lastAuditOn', 'remark'],
  },
];

const isImported = ({ origin }: Certificate): boolean => origin === 'imported';

interface Actions {
  issue: () => void;
  print: (records: Certificate[]) => RowAction | false;
  /** What the server would allow this user with all of these. */
  of: (records: Certificate[]) => RowAction[];
  /** Undefined where the user may not withdraw an audit. */
  withdrawal: (record: Certificate) => (() => void) | undefined;
  element: ReactNode;
}

export function useCertificateActions(screen: ListScreen<typeof certificate>): Actions {
  const { can } = useSession();
  const [task, setTask] = useState<Task>();
  const editor = useRecordDialog(certificateApi, (record) =>
    isImported(record as Certificate) ? CORRECTION : REMARK,
  );
  const printing = usePrinting();
  const close = (): void => setTask(undefined);

  const edit = (record: Certificate): RowAction => ({
    label: isImported(record) ? '更正' : '备注',
    run: () => editor.edit(record, record.number),
  });
  const of = (records: Certificate[]): RowAction[] => {
    const step = (verb: Exclude<Task['verb'], 'issue'>, isAllowed: boolean): RowAction | false =>
      isAllowed &&
      records.every((each) => canTake(certificate.steps[verb], each)) && {
        label: certificate.steps[verb].label,
        danger: verb === 'revoke',
        run: () => setTask({ verb, records }),
      };
    const [only] = records.length === 1 ? records : [];
    return [
      ...(only
        ? [
            step('audit', only.allowed.update),
            step('renew', can(ISSUE_CERTIFICATES)),
            step('reissue', can(ISSUE_CERTIFICATES)),
          ]
        : []),
      ...STATUS_VERBS.map((verb) => step(verb, can(CHANGE_STATUS))),
      step('reword', can(ISSUE_CERTIFICATES)),
      only?.allowed.update === true && edit(only),
      step('relink', only?.allowed.update === true && isImported(only)),
    ].filter((action) => action !== false);
  };

  return {
    issue: () => setTask({ verb: 'issue', records: [] }),
    print: (records) =>
      printing.action(
        { ids: records.map(({ id }) => id) },
        `${records[0]?.number ?? ''}${records.length > 1 ? `等${records.length}张` : ''}`,
      ),
    of,
    withdrawal: (record) =>
      record.allowed.update && canTake(certificate.steps.withdrawAudit, record)
        ? () => setTask({ verb: 'withdrawAudit', records: [record] })
        : undefined,
    element: (
      <>
        {editor.element}
        {printing.element}
        {task && (
          <OnDemand load={loadDialog} onFailed={close}>
            {({ CertificateDialog }) => (
              <CertificateDialog
                {...task}
                onClose={close}
                onDone={(issued) => {
                  screen.clear();
                  if (issued) screen.open(issued.id);
                }}
              />
            )}
          </OnDemand>
        )}
      </>
    ),
  };
}
