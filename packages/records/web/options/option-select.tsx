import type { Operation } from '@qmc/contract';
import { Coloured, Muted, SearchSelect } from '@qmc/ui';
import { theme } from 'antd';
import type { SelectProps } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { pickedFieldOf } from '../../contract';
import type { Option, OptionsQuery } from '../../contract';
import { useChosenOptions } from './use-chosen-options';
import type { OptionsApi } from './use-chosen-options';

type Props<Value> = Omit<SelectProps<Value, Option>, 'options'> & {
  api: OptionsApi;
  field: string;
  /** Labels by value that the caller has already. */
  known?: Record<string, string>;
  /** Takes `{keyword}` and offers fewer options than the field allows. */
  source?: Operation;
  /** The choice goes into a record, so disabled values are not offered. A filter still needs them. */
  forInput?: boolean;
  within?: OptionsQuery['within'];
};

/** A picker for any coded field. The server searches by pinyin too. */
export function OptionSelect<Value extends string | string[] | null>({
  api,
  field: name,
  known,
  source,
  forInput,
  within,
  ...select
}: Props<Value>): ReactNode {
  const { token } = theme.useToken();
  const [picked, setPicked] = useState<Record<string, string>>({});
  const { type } = pickedFieldOf(api.type, name);
  const withDisabled = type === 'dictionary' && !forInput ? true : undefined;
  const values = [select.value ?? []].flat() as string[];
  const optionOf = useChosenOptions(api, name, values, { ...known, ...picked });
  const show = ({ label, colour, detail }: Option): ReactNode => (
    <>
      <Coloured colour={colour}>{label}</Coloured>
      {detail && <Muted> {detail}</Muted>}
    </>
  );

  return (
    <SearchSelect<Value, Operation, Option>
      operation={source ?? api.selectOptions}
      input={source ? {} : { field: name, withDisabled, within }}
      optionRender={({ data: option }) => show(option)}
      labelRender={({ value }) => {
        const option = optionOf(String(value));
        // A plain text also becomes the tooltip of a label that is cut short.
        return type === 'dictionary' && (option.colour ?? option.detail) ? show(option) : option.label;
      }}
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
      onSelect={(_value, { value, label }) => setPicked({ ...picked, [value]: label })}
      {...select}
    />
  );
}
