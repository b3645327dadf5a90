import { TOKEN_HEADER } from '@qmc/contract';
import type { Body, Endpoint, Schema } from './document';
import { choicesOf } from './fields';

/** A value of the right shape, with only what is required. Texts are left for the reader to fill in. */
function sampleOf(schema: Schema): unknown {
  const [first = {}] = choicesOf(schema);
  if ('const' in first) return first.const;
  if (first.enum) return first.enum[0];
  if (first.type === 'array') return [sampleOf(first.items ?? {})];
  if (first.type === 'boolean') return true;
  if (first.type === 'integer' || first.type === 'number') return Math.max(first.minimum ?? 1, 1);
  if (first.type === 'string') return '…';
  return Object.fromEntries(
    (first.required ?? []).map((name) => [name, sampleOf(first.properties?.[name] ?? {})]),
  );
}

function bodyFlags({ mediaType, schema }: Body): string[] {
  const each = (flag: string): string[] =>
    (schema.required ?? []).map((name) => `${flag} '${name}=${name === 'file' ? '@文件路径' : '…'}'`);
  if (mediaType === 'multipart/form-data') return each('-F');
  if (mediaType === 'application/x-www-form-urlencoded') return each('--data-urlencode');
  const data =
    mediaType === 'application/json' ? `-d '${JSON.stringify(sampleOf(schema))}'` : '--data-binary @文件路径';
  return [`-H 'Content-Type: ${mediaType}'`, data];
}

export function curlOf({ method, path, isPublic, parameters, body }: Endpoint, origin: string): string {
  const query = (parameters.required ?? [])
    .filter((name) => !path.includes(`{${name}}`))
    .map((name) => `${name}=…`);
  return [
    `curl -X ${method} '${origin}${path}${query.length > 0 ? '?' : ''}${query.join('&')}'`,
    ...(isPublic ? [] : [`-H "${TOKEN_HEADER}: $QMC_TOKEN"`]),
    ...(body ? bodyFlags(body) : []),
  ].join(' \\\n  ');
}
