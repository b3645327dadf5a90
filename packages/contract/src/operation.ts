import * as z from 'zod/mini';

/** Who may call: anyone, any signed-in user, or the holders of one permission. */
export type Access = 'public' | 'signed-in' | { permission: string };

/**
 * One API call. The server's routes, the OpenAPI document, the browser's calls and the list of calls in a
 * release's manifest all come from these.
 */
export interface Operation<
  Input extends z.ZodMiniType = z.ZodMiniType,
  Output extends z.ZodMiniType = z.ZodMiniType,
> {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /**
   * With `{name}` for each input field that travels in the path. The others then travel in the query.
   * A closing `{path}` may hold slashes.
   */
  path: string;
  summary: string;
  access: Access;
  /** A write refreshes the open queries of the same resource. */
  resource: string;
  input: Input;
  output: Output;
  /** The reply is the output itself, without the `{code, data, msg}` envelope. */
  bare?: boolean;
}

export type InputOf<O extends Operation> = z.input<O['input']>;
export type OutputOf<O extends Operation> = z.output<O['output']>;

type Usual = 'method' | 'input' | 'output';

/** Unless it says otherwise, an operation is a POST that takes nothing and answers with null. */
export function defineOperation<
  Input extends z.ZodMiniType = z.ZodMiniObject<Record<string, never>>,
  Output extends z.ZodMiniType = z.ZodMiniNull,
>(
  declared: Omit<Operation, Usual> & Partial<Pick<Operation<Input, Output>, Usual>>,
): Operation<NoInfer<Input>, NoInfer<Output>> {
  // Caches and chat apps add keys of their own to an address.
  const input = declared.method === 'GET' ? z.object({}) : z.strictObject({});
  return { method: 'POST', input, output: z.null(), ...declared } as Operation<Input, Output>;
}

export function isOperation(value: unknown): value is Operation {
  return (
    typeof value === 'object' && value !== null && ['method', 'path', 'access'].every((key) => key in value)
  );
}

export function inputPlace({ method, path }: Pick<Operation, 'method' | 'path'>): 'path' | 'query' | 'body' {
  if (path.includes('{')) return 'path';
  return method === 'GET' ? 'query' : 'body';
}
