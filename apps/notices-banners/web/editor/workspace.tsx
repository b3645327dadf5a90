import { startsFrom } from '@qmc/records/contract';
import type { Verb } from '@qmc/records/contract';
import { FieldItem, offers } from '@qmc/records/web';
import {
  useAction,
  useCall,
  useQuery,
  useSession,
  useTab,
  useUnsavedEdits,
  useUpload,
} from '@qmc/shared/host';
import { Dialog, FULL_HEIGHT, Pane, Panel, Panes, useBusy } from '@qmc/ui';
import type { FormValues } from '@qmc/ui';
import { Button, Flex, Form } from 'antd';
import { useEffect, useEffectEvent, useState } from 'react';
import type { ReactNode } from 'react';
import {
  CONTENT_FIELDS,
  deliveryApi,
  notice,
  NOTICE_PAGES,
  noticeApi,
  noticePage,
  PUBLISH_NOTICES,
  UNTITLED,
} from '../../contract';
import { DeliverySection } from '../notices/delivery-section';
import { NoticeNews, NoticeState } from '../notices/notice-state';
import { PagePreview } from '../notices/page-preview';
import { useNoticeActions } from '../notices/use-notice-actions';
import type { Draft } from './autosaver';
import { FilesSection } from './files-section';
import { Manuscript } from './manuscript';
import { readContent } from './read-content';
import { SaveFailure, SaveStatus, TakenNumber } from './save-status';
import { useAutosaver } from './use-autosaver';

const SIDE_FIELDS = CONTENT_FIELDS.filter((name) => name !== 'title');

interface Props {
  /** Absent for a new notice. */
  draft?: Draft;
  onCreated?: (id: string) => void;
  /** Reads the notice again, and starts over from it. */
  onReload: () => void;
  /** It has gone to review, been published, or been put aside. */
  onFinished: () => void;
}

export function Workspace({ draft, onCreated, onReload, onFinished }: Props): ReactNode {
  const call = useCall();
  const { can } = useSession();
  const { open, path, setTitle } = useTab();
  const [form] = Form.useForm<FormValues>();
  const [saver, state] = useAutosaver(draft, onReload);
  const { revision, failure, takenNumber } = state;
  const id = state.record?.id;
  // Files, deliveries and other people move the notice on too.
  const found = useQuery(deliveryApi.selectList, { noticeId: id }, { skip: !id, quiet: true });
  const listed = found.data?.content[0]?.notice;
  const record = listed && listed.version > (state.record?.version ?? 0) ? listed : state.record;
  const actions = useNoticeActions();
  const pictures = useUpload(noticeApi.addPicture);
  const [busy, alone] = useBusy();
  const [pendingPictures, setPendingPictures] = useState(0);
  const [isAttaching, setAttaching] = useState(false);
  const [faulty, setFaulty] = useState<string>();
  const [showsPreview, setShowsPreview] = useState(false);
  const isUploading = pendingPictures > 0 || isAttaching;
  const trouble = faulty ?? (takenNumber && '“文号”重复，还没有保存');
  useUnsavedEdits(failure !== undefined || trouble !== undefined || isUploading);
  // The menu's 创建通知 returns to this tab, which must not pass for a blank one.
  const heading = record ? `编辑：${record.title}` : '创建通知';
  useEffect(() => setTitle(heading), [setTitle, heading]);
  const created = useEffectEvent((born: string) => onCreated?.(born));
  useEffect(() => {
    if (id) created(id);
  }, [id]);

  // A faulty field stays as it was saved last, and holds nothing else back.
  const changeFields = (_changed: FormValues, typed: FormValues): void => {
    const readings = CONTENT_FIELDS.map((name) => [name, readContent(name, typed[name])] as const);
    const fault = readings.find(([, { problem }]) => problem)?.[0];
    setFaulty(fault && `“${notice.fields[fault].label}”填写有误，还没有保存`);
    saver.change(
      Object.fromEntries(readings.flatMap(([name, { value, problem }]) => (problem ? [] : [[name, value]]))),
    );
  };
  const isValid = (): Promise<boolean> =>
    form.validateFields().then(
      () => true,
      () => false,
    );
  const hasOwnNumber = (): boolean => {
    if (saver.read().takenNumber) form.focusField('number');
    return !saver.read().takenNumber;
  };
  const takeNumber = (number: string): void => {
    form.setFieldValue('number', number);
    saver.change({ number });
  };
  const take = (verb: Verb<typeof notice>, mayAsk = true): void =>
    alone(async () => {
      if (!(await isValid())) return;
      if (readContent('title', form.getFieldValue('title')).value === UNTITLED) {
        form.setFields([{ name: 'title', errors: ['请填写标题'] }]);
        form.focusField('title');
        return;
      }
      const { id: noticeId } = await saver.flush();
      if (!hasOwnNumber()) return;
      const [latest] = (await call(deliveryApi.selectList, { noticeId })).content;
      if (!latest) return;
      // After reading the version, so that it covers no text but the one on this page.
      await saver.checkUnrivalled();
      if (mayAsk && latest.deliveries.length === 0)
        actions.ask('deliver', [latest.notice], { onDone: () => take(verb, false) });
      else {
        const onDone = (): void => {
          onFinished();
          open(noticePage('detail', noticeId));
        };
        actions.ask(verb, [latest.notice], { onDone });
      }
    });
  const preview = useAction(async () => {
    await saver.flush();
    setShowsPreview(true);
  });
  const beginAnother = useAction(async () => {
    if (!(await isValid())) return;
    await saver.flush();
    if (hasOwnNumber()) onFinished();
  });
  const arrange = useAction(async () =>
    actions.ask('deliver', [await call(noticeApi.detail, { id: await saver.id() })]),
  );
  const offered: Verb<typeof notice>[] = can(PUBLISH_NOTICES)
    ? ['submit', 'schedule', 'publish']
    : ['submit'];
  const isUnchanged = record && !state.unsaved && !startsFrom(notice, 'submit', record);
  const title = draft?.notice.title === UNTITLED ? '' : draft?.notice.title;

  return (
    <Flex vertical gap={8} style={FULL_HEIGHT}>
      <Panel style={{ paddingBlock: 8 }}>
        <Flex gap={8} wrap align="center">
          {record && <NoticeState record={record} />}
          <SaveStatus state={state} trouble={isUploading ? '正在上传…' : trouble} />
          <span style={{ flex: 1 }} />
          {id && path === NOTICE_PAGES.create && (
            <Button type="link" disabled={isUploading} onClick={() => beginAnother()}>
              存为草稿，另写一篇
            </Button>
          )}
          <Button onClick={() => preview()}>预览</Button>
          {offered.map((verb) => (
            <Button
              key={verb}
              type={verb === offered.at(-1) ? 'primary' : 'default'}
              disabled={isUploading || isUnchanged}
              aria-busy={busy}
              onClick={() => take(verb)}
            >
              {notice.actions[verb].label}
            </Button>
          ))}
        </Flex>
      </Panel>
      {failure ? (
        <SaveFailure saver={saver} failure={failure} onReload={onReload} />
      ) : takenNumber ? (
        <TakenNumber refusal={takenNumber} onTake={takeNumber} />
      ) : (
        record && <NoticeNews record={record} />
      )}
      <Form<FormValues>
        form={form}
        name={`notice-${draft?.notice.id ?? 'new'}`}
        component={false}
        layout="vertical"
        initialValues={{ ...draft?.notice, title }}
        onValuesChange={changeFields}
      >
        <Panes>
          <Manuscript
            isNew={!draft}
            initial={draft?.body ?? ''}
            onChange={(readBody) => saver.change({}, readBody)}
            upload={async (file) => (await pictures.send(file, { id: await saver.id() })).src}
            onPending={setPendingPictures}
          />
          <Pane label="通知设置" flex="1 1 260px">
            <DeliverySection
              id={id}
              onArrange={!listed || offers(listed, 'deliver') ? () => arrange() : undefined}
            />
            <FilesSection id={id} ensureId={() => saver.id()} onUploading={setAttaching} />
            {SIDE_FIELDS.map((name) => (
              <FieldItem key={name} api={noticeApi} name={name} field={notice.fields[name]} />
            ))}
          </Pane>
        </Panes>
      </Form>
      {actions.element}
      {showsPreview && id && (
        <Dialog title="预览" width={1000} footer={null} onCancel={() => setShowsPreview(false)}>
          <div style={{ height: 'calc(var(--window-height, 100vh) - 240px)' }}>
            <PagePreview id={id} of="draft" stamp={String(revision)} />
          </div>
        </Dialog>
      )}
    </Flex>
  );
}
