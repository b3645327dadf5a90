import { MAX_KEYWORD_LENGTH } from '@qmc/contract';
import type { Operation } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { Coloured, leaveOnTab, Muted } from '@qmc/ui';
import { Select, theme } from 'antd';
import type { SelectProps } from 'antd';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { pickedFieldOf } from '../../contract';
import type { Option } from '../../contract';
import { useChosenOptions } from './use-chosen-options';
import type { OptionsApi } from './use-chosen-options';

const PAUSE_MS = 150;

type Props<Value> = Omit<SelectProps<Value, Option>, 'options'> & {
  api: OptionsApi;
  field: string;
  /** Labels by value that the caller has already. */
  known?: Record<string, string>;
  /** Takes `{keyword}` and offers fewer options than the field allows. */
  source?: Operation;
  /** The choice goes into a record, so disabled values are not offered. A filter still needs them. */
  forInput?: boolean;
};

/** A picker for any coded field. The server does the searching, by pinyin too, so any number of options will do. */
export function OptionSelect<Value extends string | string[] | null>({
  api,
  field: name,
  known,
  source,
  forInput,
  style,
  ...select
}: Props<Value>): ReactNode {
  const { token } = theme.useToken();
  const [open, setOpen] = useState(false);
  const [typed, setTyped] = useState('');
  const [composing, setComposing] = useState(false);
  const [keyword, setKeyword] = useState('');
  const [picked, setPicked] = useState<Record<string, string>>({});
  useEffect(() => {
    if (composing) return undefined;
    const timer = setTimeout(() => setKeyword(typed), typed ? PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [typed, composing]);

  const { type } = pickedFieldOf(api.type, name);
  const withDisabled = type === 'dictionary' && !forInput ? true : undefined;
  const input = source ? { keyword } : { field: name, keyword, withDisabled };
  const { data, current, error } = useQuery(source ?? api.selectOptions, input, { skip: !open, quiet: true });
  const values = [select.value ?? []].flat() as string[];
  const optionOf = useChosenOptions(api, name, values, { ...known, ...picked });
  // Enter must never pick from the answer to an earlier keyword.
  const answered = current && keyword === typed;
  const show = ({ label, colour, detail }: Option): ReactNode => (
    <>
      <Coloured colour={colour}>{label}</Coloured>
      {detail && <Muted> {detail}</Muted>}
    </>
  );

  return (
    <div
      style={style}
      // After typing, Tab takes the one match that was being looked for.
      onKeyDownCapture={select.mode === 'multiple' || typed === '' ? leaveOnTab : undefined}
      onCompositionStart={() => setComposing(true)}
      onCompositionEnd={() => setComposing(false)}
    >
      <Select<Value, Option>
        allowClear
        style={{ width: '100%' }}
        popupMatchSelectWidth={false}
        styles={{ popup: { root: { maxWidth: 'min(560px, 90vw)' } } }}
        showSearch={{ filterOption: false, onSearch: (text) => setTyped(text.slice(0, MAX_KEYWORD_LENGTH)) }}
        options={answered ? (data as Option[]) : []}
        optionRender={({ data: option }) => show(option)}
        labelRender={({ value }) => {
          const option = optionOf(String(value));
          // A plain text also becomes the tooltip of a label that is cut short.
          return type === 'dictionary' && (option.colour ?? option.detail) ? show(option) : option.label;
        }}
        notFoundContent={error ? `选项加载失败：${error.msg}` : answered ? '没有匹配的选项' : '加载中…'}
        popupRender={(menu) => (
          <>
            {menu}
            {(type === 'region' || type === 'reference') && (
              <div style={{ padding: '4px 12px', color: token.colorTextDescription }}>
                输入{type === 'region' ? '省、市或区县的' : ''}名称或拼音查找
              </div>
            )}
          </>
        )}
        onOpenChange={(opened) => {
          setOpen(opened);
          if (!opened) setTyped('');
        }}
        onSelect={(_value, { value, label }) => {
          setPicked({ ...picked, [value]: label });
          setTyped('');
        }}
        {...select}
      />
    </div>
  );
}
