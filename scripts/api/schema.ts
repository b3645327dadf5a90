/** JSON Schema. For the host interface, `type` may also be `function`, `promise` or the name of a foreign type. */
export interface Schema {
  type?: string | string[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  enum?: unknown[];
  const?: unknown;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  items?: Schema;
  /** Of a function: an object whose properties are positions. */
  parameters?: Schema;
  returns?: Schema;
  [keyword: string]: unknown;
}
