export const MAX_SMS_LENGTH = 500;
const SINGLE_LENGTH = 70;
const PART_LENGTH = 67;

export function signedText(signature: string, text: string): string {
  return `【${signature}】${text}`;
}

/** How many messages a text, with its signature, is billed as. Networks count UTF-16 units, as `length` does. */
export function billedCount({ length }: string): number {
  return length <= SINGLE_LENGTH ? 1 : Math.ceil(length / PART_LENGTH);
}
