import { formatSize, isErrorBody } from '@qmc/contract';
import { useAction, useQuery, useUpload } from '@qmc/shared/host';
import { Callout, FileChooser, LoadFailed } from '@qmc/ui';
import { Alert, Button, Flex, Input } from 'antd';
import { useState } from 'react';
import type { Dispatch, ReactNode, SetStateAction } from 'react';
import { CHANNELS, MAX_GROUPS, MAX_LIST_BYTES } from '../../../contract';
import type { ChannelName, RecipientSource } from '../../../contract';
import { CHANNEL_APIS } from '../channel-api';
import { Removable } from '../removable';
import type { Chosen } from './chosen';
import { GroupDialog } from './group-dialog';

const EXAMPLES = {
  mail: '输入或粘贴邮箱，用换行、逗号或分号隔开，可以带上名称：\n张三 <zhang@example.com>',
  sms: '输入或粘贴手机号，用换行、逗号或空格隔开，可以带上名称：\n张三 199 0000 0001',
};

interface Props {
  channel: ChannelName;
  chosen: Chosen;
  onChange: Dispatch<SetStateAction<Chosen>>;
}

/** Recipients from records, from a file and from typed text, in any mix. */
export function AudienceInput({ channel, chosen, onChange }: Props): ReactNode {
  const api = CHANNEL_APIS[channel];
  const sources = useQuery(api.selectSources, {}, { quiet: true });
  const upload = useUpload(api.uploadList);
  const [choosing, setChoosing] = useState<RecipientSource>();
  const [refusal, setRefusal] = useState<string>();
  const change = (part: Partial<Chosen>): void => onChange((now) => ({ ...now, ...part }));
  const readList = useAction(async (file: File) => {
    setRefusal(
      file.size > MAX_LIST_BYTES ? `“${file.name}”超过 ${formatSize(MAX_LIST_BYTES)} 的上限` : undefined,
    );
    if (file.size > MAX_LIST_BYTES) return;
    try {
      change({ list: await upload.send(file, {}, { handles: [422] }) });
    } catch (error) {
      if (!isErrorBody(error) || error.code !== 422) throw error;
      setRefusal(`“${file.name}”没有读入：${error.msg}`);
    }
  });
  const { groups, list } = chosen;
  return (
    <Flex vertical gap={8}>
      {sources.error && (
        <LoadFailed what="可选的收件人" cause={sources.error.msg} onRetry={sources.refetch} />
      )}
      <Flex gap={8} wrap>
        {sources.data?.map((source) => (
          <Button
            key={source.name}
            disabled={groups.length >= MAX_GROUPS}
            onClick={() => setChoosing(source)}
          >
            选择{source.label}
          </Button>
        ))}
        <FileChooser accept=".xlsx,.xls,.csv,.txt" onChosen={readList}>
          <Button loading={upload.progress !== undefined}>{list ? '更换名单' : '上传名单'}</Button>
        </FileChooser>
      </Flex>
      <Callout type="error" flush>
        {refusal}
      </Callout>
      {groups.map((each, index) => (
        <Removable key={index} onRemove={() => change({ groups: groups.filter((other) => other !== each) })}>
          {each.description}
        </Removable>
      ))}
      {list && (
        <Removable
          onRemove={() => change({ list: undefined })}
        >{`${list.fileName}（${list.count} 个）`}</Removable>
      )}
      {list?.remarks[0] && (
        <Alert
          type="info"
          title={list.remarks.map((remark, index) => (
            <div key={index}>{remark}</div>
          ))}
        />
      )}
      <Input.TextArea
        aria-label={`输入${CHANNELS[channel].address}`}
        placeholder={EXAMPLES[channel]}
        rows={channel === 'sms' ? 8 : 4}
        value={chosen.typed}
        onChange={({ target }) => change({ typed: target.value })}
      />
      {choosing && (
        <GroupDialog
          channel={channel}
          source={choosing}
          onCancel={() => setChoosing(undefined)}
          onChoose={(group) => {
            change({ groups: [...groups, group] });
            setChoosing(undefined);
          }}
        />
      )}
    </Flex>
  );
}
