import { DataTable, Muted, Section } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { theme } from 'antd';
import type { ReactNode } from 'react';
import type { Body, Endpoint } from './document';
import { curlOf } from './example';
import { fieldsOf } from './fields';
import type { FieldRow } from './fields';

const COLUMNS: Column<FieldRow>[] = [
  { title: '字段', width: 260, cell: ({ name }) => <code>{name}</code> },
  { title: '类型', dataIndex: 'type', width: 130 },
  { title: '必有', width: 56, cell: ({ required }) => required && '是' },
  { title: '说明', dataIndex: 'notes' },
];

function Fields({ title, body }: { title: string; body: Partial<Body> & Pick<Body, 'schema'> }): ReactNode {
  const fields = fieldsOf(body.schema);
  return (
    <Section title={title} aside={<Muted>{body.mediaType}</Muted>}>
      {fields.length === 0 ? (
        <Muted>{body.mediaType === 'application/json' ? '没有固定的字段' : '文件本身的内容'}</Muted>
      ) : (
        <DataTable
          rowKey="key"
          size="small"
          columns={COLUMNS}
          rows={fields}
          expandable={{ defaultExpandedRowKeys: ['data'] }}
        />
      )}
    </Section>
  );
}

function accessOf({ isPublic, permission }: Endpoint): string {
  if (permission) return `需要权限“${permission.label}”（${permission.code}）`;
  return isPublic ? '公开，不需要登录' : '需要登录';
}

export function EndpointDetail({ endpoint }: { endpoint: Endpoint }): ReactNode {
  const { token } = theme.useToken();
  const { key, subject, summary, parameters, body, reply } = endpoint;
  const code = { margin: 0, padding: 12, background: token.colorFillQuaternary, whiteSpace: 'pre-wrap' };
  return (
    <div style={{ overflowWrap: 'anywhere' }}>
      <h2 style={{ margin: '0 0 4px', fontSize: token.fontSizeLG }}>{key}</h2>
      <div>{summary}</div>
      <p style={{ marginTop: 0 }}>
        <Muted>{`${subject} · ${accessOf(endpoint)}`}</Muted>
      </p>
      <Section
        title="示例"
        aside={<Muted>{endpoint.isPublic ? undefined : '令牌在“个人中心”的“API 令牌”里创建'}</Muted>}
      >
        <pre style={code}>{curlOf(endpoint, location.origin)}</pre>
      </Section>
      {fieldsOf(parameters).length > 0 && <Fields title="地址参数" body={{ schema: parameters }} />}
      {body && <Fields title="请求" body={body} />}
      {reply && <Fields title="应答" body={reply} />}
    </div>
  );
}
