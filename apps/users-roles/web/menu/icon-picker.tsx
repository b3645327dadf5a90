import { MENU_ICONS } from '@qmc/ui';
import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';

interface Props {
  value?: string | null;
  onChange?: (icon: string | null) => void;
}

/** A second click on the chosen icon returns to the neutral one. */
export function IconPicker({ value, onChange }: Props): ReactNode {
  return (
    <Flex gap={4} wrap role="group" aria-label="图标">
      {[...MENU_ICONS].map(([name, [Icon, label]]) => (
        <Button
          key={name}
          size="middle"
          type={name === value ? 'primary' : 'text'}
          icon={<Icon aria-hidden />}
          title={label}
          aria-label={label}
          aria-pressed={name === value}
          onClick={() => onChange?.(name === value ? null : name)}
        />
      ))}
    </Flex>
  );
}
