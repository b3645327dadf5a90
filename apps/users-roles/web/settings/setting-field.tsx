import { IDLE_MINUTES } from '@qmc/contract';
import { Checkbox, Form, Input, InputNumber, Select } from 'antd';
import { useId } from 'react';
import type { ReactNode } from 'react';
import { NUMBER_SETTINGS, SETTING_LABELS, settingText } from '../../contract/settings';
import type { SettingName } from '../../contract/settings';
import type { SettingsForm, Typed } from './use-settings-form';

const SHORT = { width: 130 };
export const HINT = { fontSize: 12 };
const IDLE_CHOICES = IDLE_MINUTES.map((value) => ({ value, label: settingText('idleMinutes', value) }));

export interface FieldProps {
  name: SettingName;
  /** What it means, or what an empty text stands for. */
  hint?: string;
  placeholder?: string;
}

function isNumber(name: SettingName): name is keyof typeof NUMBER_SETTINGS {
  return name in NUMBER_SETTINGS;
}

export function SettingField({
  form,
  name,
  hint,
  placeholder,
}: FieldProps & { form: SettingsForm }): ReactNode {
  const id = useId();
  const value = form.valueOf(name);
  const problem = form.problemOf(name);
  const set = (typed: Typed): void => form.set(name, typed);

  function input(): ReactNode {
    if (typeof value === 'boolean')
      return <Checkbox id={id} checked={value} onChange={({ target }) => set(target.checked)} />;
    if (typeof value === 'string')
      return (
        <Input id={id} value={value} placeholder={placeholder} onChange={({ target }) => set(target.value)} />
      );
    // Without `min` and `max`, with which the box would change a wrong number and not say so.
    if (isNumber(name))
      return (
        <InputNumber
          id={id}
          style={SHORT}
          value={value}
          controls={false}
          // antd takes text back too, whatever its types say.
          parser={(text = '') => text.normalize('NFKC').trim() as unknown as number}
          suffix={NUMBER_SETTINGS[name].unit}
          onChange={set}
        />
      );
    return <Select id={id} style={SHORT} value={value} options={IDLE_CHOICES} onChange={set} />;
  }
  return (
    <Form.Item
      label={SETTING_LABELS[name]}
      htmlFor={id}
      style={{ marginBottom: 12 }}
      validateStatus={problem ? 'error' : undefined}
      help={problem && <span role="alert">{problem}</span>}
      extra={hint && <small style={HINT}>{hint}</small>}
    >
      {input()}
    </Form.Item>
  );
}
