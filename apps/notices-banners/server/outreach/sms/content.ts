import { getRecord } from '@qmc/records/server';
import type { Context } from '@qmc/server-kit';
import { signedText, smsSignature, smsTemplate } from '../../../contract';
import type { Content } from '../channel';

export async function smsContent(context: Context, templateId: string): Promise<Content> {
  const { name, code, text, signatureId } = await getRecord(context, smsTemplate, templateId);
  const { name: signature } = await getRecord(context, smsSignature, signatureId);
  return { title: name, subject: null, body: signedText(signature, text), approved: { signature, code } };
}
