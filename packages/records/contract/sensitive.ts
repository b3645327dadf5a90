import type { RecordType } from './record';

export function sensitiveFields(type: RecordType): string[] {
  return Object.keys(type.fields).filter((name) => type.fields[name]?.sensitive);
}

/** Whether a keyword may be a sensitive value or, as search runs during typing, the start of one. */
export function isSecretKeyword(type: RecordType, keyword: string): boolean {
  const packed = keyword.normalize('NFKC').replace(/[\s-]/g, '');
  const mobiles = Object.entries(type.fields).flatMap(([name, field]) =>
    field.type === 'mobile' ? [name, field.further] : [],
  );
  return sensitiveFields(type).some((name) =>
    mobiles.includes(name)
      ? /(?<![\da-z])(86|0086)?1[3-9]\d{2,9}(?![\da-z])/i.test(packed)
      : /\d{5}/.test(packed),
  );
}
