import type { Caller } from '@qmc/shared/host';
import { FormDialog, WholeNumberItem, wholeNumberOf } from '@qmc/ui';
import type { ReactNode } from 'react';
import { updateWatch } from '../../contract/release-operations';
import { WATCH_LIMITS } from '../../contract/releases';
import type { WatchSettings } from '../../contract/releases';

type Typed = Record<keyof WatchSettings, number | string>;

export function WatchDialog({ watch, onClose }: { watch: WatchSettings; onClose: () => void }): ReactNode {
  const submit = async ({ users, minutes }: Typed, call: Caller): Promise<string> => {
    await call(updateWatch, { users: wholeNumberOf(users), minutes: wholeNumberOf(minutes) });
    return '已保存自动回滚的设置';
  };
  return (
    <FormDialog<Typed> title="自动回滚" initialValues={watch} onSubmit={submit} onClose={onClose}>
      <WholeNumberItem
        name="minutes"
        label="观察时长"
        unit="分钟"
        {...WATCH_LIMITS.minutes}
        extra="从上线或开始灰度算起。填 0 则关闭自动回滚。"
      />
      <WholeNumberItem
        name="users"
        label="遇到故障的人数"
        unit="人"
        {...WATCH_LIMITS.users}
        extra="只算在新版本上出错、改用旧版本后正常的用户。"
      />
    </FormDialog>
  );
}
