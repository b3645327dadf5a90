import type { Feature } from '@qmc/server-kit';
import { draftNotice } from './draft-notice';
import { migrations } from './migrations';

export const announcements: Feature = { migrations, noticeDrafter: draftNotice };
