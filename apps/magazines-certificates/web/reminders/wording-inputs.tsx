import { Flex, Input, Radio, Select } from 'antd';
import type { ReactNode } from 'react';
import { REMINDER_CHANNELS, REMINDER_FACTS, REMINDER_KINDS } from '../../contract';
import type { ReminderBinding, ReminderDraft, ReminderFact, ReminderPreview } from '../../contract';

interface Props {
  draft: ReminderDraft;
  preview: ReminderPreview | undefined;
  onChange: (draft: ReminderDraft) => void;
}

export const labelled = (all: Record<string, { label: string }>): { value: string; label: string }[] =>
  Object.entries(all).map(([value, { label }]) => ({ value, label }));

function BindingInputs({ draft, preview, onChange }: Props): ReactNode {
  const { bindings: given = [], channel } = draft;
  const facts = REMINDER_FACTS.filter((fact) => channel === 'mail' || fact !== '证书清单');
  const bind = (binding: ReminderBinding): void =>
    onChange({
      ...draft,
      bindings: [...given.filter(({ variable }) => variable !== binding.variable), binding],
    });
  return preview?.bindings.map((guessed) => {
    const { variable, fact, text } = given.find((each) => each.variable === guessed.variable) ?? guessed;
    return (
      <Flex key={variable} gap={4} align="center">
        {`\${${variable}}`}
        <Select<ReminderFact | ''>
          aria-label={`${variable} 的来源`}
          style={{ width: 108 }}
          value={fact ?? ''}
          options={[...facts.map((value) => ({ value, label: value })), { value: '', label: '统一填写' }]}
          onChange={(value) => bind({ variable, fact: value || undefined })}
        />
        {!fact && (
          <Input
            aria-label={`${variable} 的内容`}
            maxLength={500}
            style={{ width: 160 }}
            value={text}
            onChange={({ target }) => bind({ variable, text: target.value })}
          />
        )}
      </Flex>
    );
  });
}

/** What the reminder is about, how it goes and what it says. */
export function WordingInputs(props: Props): ReactNode {
  const { draft, preview, onChange } = props;
  const reword = (change: Partial<ReminderDraft>): void =>
    onChange({ ...draft, templateId: undefined, bindings: undefined, ...change });
  const templates = preview?.templates.map(({ id, name }) => ({ value: id, label: name })) ?? [];
  const isMail = draft.channel === 'mail';
  return (
    <>
      <Flex gap="8px 16px" wrap align="center">
        <Radio.Group
          aria-label="提醒事项"
          optionType="button"
          options={labelled(REMINDER_KINDS)}
          value={draft.kind}
          onChange={({ target }) => reword({ kind: target.value as ReminderDraft['kind'] })}
        />
        <Radio.Group
          aria-label="发送方式"
          optionType="button"
          options={labelled(REMINDER_CHANNELS)}
          value={draft.channel}
          onChange={({ target }) => reword({ channel: target.value as ReminderDraft['channel'] })}
        />
        <Select<string>
          aria-label="模板"
          placeholder="选择短信模板"
          notFoundContent="还没有短信模板"
          showSearch={{ optionFilterProp: 'label' }}
          style={{ width: 240 }}
          value={draft.templateId ?? (isMail ? '' : (preview?.templateId ?? undefined))}
          options={isMail ? [{ value: '', label: '使用默认正文' }, ...templates] : templates}
          onChange={(id) => reword({ templateId: id || undefined })}
        />
      </Flex>
      {preview?.templateId && (
        <Flex gap="8px 16px" wrap>
          <BindingInputs {...props} />
        </Flex>
      )}
    </>
  );
}
