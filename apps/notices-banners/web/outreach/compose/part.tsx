import { Flex } from 'antd';
import { useId } from 'react';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}

/** A titled part of a message's form. */
export function Part({ title, aside, children }: Props): ReactNode {
  const id = useId();
  return (
    <Flex vertical gap={8} role="group" aria-labelledby={id}>
      <Flex gap={8} wrap justify="space-between" align="center" style={{ minHeight: 28 }}>
        <strong id={id}>{title}</strong>
        {aside}
      </Flex>
      {children}
    </Flex>
  );
}

/** Two columns of parts where there is room for them. */
export function Columns({ children }: { children: [ReactNode, ReactNode] }): ReactNode {
  return (
    <Flex gap="12px 32px" wrap>
      {children.map((column, index) => (
        <Flex key={index} vertical gap={12} style={{ flex: '1 1 380px', minWidth: 0 }}>
          {column}
        </Flex>
      ))}
    </Flex>
  );
}
