import {
  AppstoreOutlined,
  BankOutlined,
  BookOutlined,
  HomeOutlined,
  SafetyCertificateOutlined,
  SettingOutlined,
} from '@ant-design/icons';
import type { ReactNode } from 'react';

const ICONS = new Map([
  ['book', BookOutlined],
  ['building', BankOutlined],
  ['certificate', SafetyCertificateOutlined],
  ['home', HomeOutlined],
  ['settings', SettingOutlined],
]);

/** The icon that a menu row names. A name that this shell does not know gets a neutral one. */
export function menuIcon(name = ''): ReactNode {
  const Icon = ICONS.get(name) ?? AppstoreOutlined;
  return <Icon aria-hidden />;
}
