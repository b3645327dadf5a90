import type { ReactNode } from 'react';
import { OnPlatform } from '../on-platform';
import { BannerBoard } from './banner-board';

export default function BannerList(): ReactNode {
  return <OnPlatform>{(chosen) => <BannerBoard {...chosen} place="home" />}</OnPlatform>;
}
