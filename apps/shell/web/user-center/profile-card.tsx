import { useRecordDialog } from '@qmc/records/web';
import { useQuery, useSession } from '@qmc/shared/host';
import { Facts, LoadFailed } from '@qmc/ui';
import type { FactLine } from '@qmc/ui';
import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { loadProfile, profile, updateProfile } from '../../contract/profile';
import { AvatarEditor } from './avatar-editor';

export function ProfileCard(): ReactNode {
  const { user } = useSession();
  const { data, error, refetch } = useQuery(loadProfile, {}, { quiet: true });
  const dialog = useRecordDialog({ type: profile, update: updateProfile }, [
    { fields: Object.keys(profile.fields) },
  ]);
  const { name, email, landline } = profile.fields;
  const facts: FactLine[] = [
    ['用户名', user.login],
    [name.label, data?.name ?? user.name],
    [email.label, data?.email],
    [landline.label, data?.landline],
    ['单位', user.unitName],
    ['角色', user.roleNames.join('、')],
  ];
  return (
    <section className="surface" aria-label={profile.label}>
      {dialog.element}
      <div className="card-heading">
        <h2>{profile.label}</h2>
        {data && (
          <Button type="link" onClick={() => dialog.edit(data)}>
            编辑资料
          </Button>
        )}
      </div>
      {error && <LoadFailed what={profile.label} cause={error.msg} onRetry={refetch} />}
      <Flex gap={24} align="start">
        <AvatarEditor />
        <Facts facts={facts} />
      </Flex>
    </section>
  );
}
