import { formatInstant } from '@qmc/contract';
import { Callout, Dialog } from '@qmc/ui';
import { theme } from 'antd';
import type { ReactNode } from 'react';
import type { Backup } from '../../contract';

/** A restore replaces the accounts and rights by which the console would authorise it, so it is the command's. */
export function RestoreHelp({ backup, onClose }: { backup: Backup; onClose: () => void }): ReactNode {
  const { token } = theme.useToken();
  // Anyone with access to the folder may have named the file.
  const name = /^\w[\w.-]*$/.test(backup.name) ? backup.name : `'./${backup.name.replaceAll("'", "'\\''")}'`;
  return (
    <Dialog
      title={`恢复到 ${formatInstant(backup.takenAt ?? backup.createdAt)}`}
      width={640}
      onCancel={onClose}
    >
      <p style={{ marginTop: 0 }}>恢复在服务器的命令行进行，只写入没有业务数据的库，不会覆盖现有的数据。</p>
      <ol style={{ paddingInlineStart: 20, lineHeight: 2 }}>
        <li>停止服务。</li>
        <li>
          如果库里已有业务数据：把数据目录中以 qmc.sqlite 开头的文件移到别处；使用 PostgreSQL 的，让
          QMC_DATABASE_URL 指向一个新建的空库。
        </li>
        <li>
          用启动服务时的账号、目录和设置运行（在安装目录里，qmc 写作 npx qmc）：
          <pre
            style={{
              margin: 0,
              padding: '4px 12px',
              background: token.colorFillTertiary,
              whiteSpace: 'pre-wrap',
              userSelect: 'all',
            }}
          >
            qmc backup restore {name}
          </pre>
        </li>
        <li>如果换了服务器，把原来的 secret.key 放进数据目录。</li>
        <li>启动服务，按消息提醒逐条核对。</li>
      </ol>
      <Callout type="warning" flush>
        恢复后所有人都要重新登录，发证、付款和没发完的邮件短信会暂停，核对之后继续。先停机再备份的迁移，请在命令后加
        --planned-move。
      </Callout>
    </Dialog>
  );
}
