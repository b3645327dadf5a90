import { formatSize } from '@qmc/contract';
import type { OutputOf } from '@qmc/contract';
import { readUpload } from '@qmc/server-kit';
import type { Call } from '@qmc/server-kit';
import { mailTemplate, MAX_MAIL_ATTACHMENTS, MAX_MAIL_BYTES } from '../../../contract';
import type { MailAttachment, mailFromNotice } from '../../../contract';
import { picturesIn } from '../../notices/clean-body';
import { editionFiles } from '../../notices/editions';
import { keepAttachment } from '../mail/attachments';
import { readPublished } from './published';

type NoticeMail = OutputOf<typeof mailFromNotice>;

/** A notice has no variables, so what looks like one must not be taken for one. */
function literal(text: string): string {
  return text.replace(/([$＄])(?=[{｛])/g, '$1 ');
}

/** Copies those that fit, in their order. */
async function copyAttachments(
  call: Call,
  noticeId: string,
): Promise<Pick<NoticeMail, 'attachments' | 'remarks'>> {
  const attachments: MailAttachment[] = [];
  const remarks: string[] = [];
  const tooMuch: string[] = [];
  let room = MAX_MAIL_BYTES;
  for (const upload of await editionFiles(call, noticeId)) {
    if (upload.picture !== null) continue;
    if (upload.bytes > room || attachments.length === MAX_MAIL_ATTACHMENTS) {
      tooMuch.push(`“${upload.fileName}”`);
      continue;
    }
    const content = await readUpload(call, upload);
    if (content) {
      attachments.push(await keepAttachment(call, { name: upload.fileName, content }));
      room -= upload.bytes;
    } else remarks.push(`附件“${upload.fileName}”的文件已丢失，没有附上。`);
  }
  const limit = `${MAX_MAIL_ATTACHMENTS} 个附件、${formatSize(MAX_MAIL_BYTES)}`;
  if (tooMuch.length > 0) remarks.push(`一封邮件最多 ${limit}，没有附上${tooMuch.join('、')}。`);
  return { attachments, remarks };
}

export async function noticeMail(call: Call, noticeId: string): Promise<NoticeMail> {
  const { title, number, summary, body, address } = await readPublished(call, noticeId);
  const { plainText } = await import('./plain-text');
  const around = (text: string | null): string =>
    literal([title, number, text, address && `在线阅读：${address}`].filter(Boolean).join('\n\n'));
  const whole = around(plainText(body));
  const {
    subject,
    body: { max },
  } = mailTemplate.fields;
  const fits = whole.length <= max;
  const pictures = picturesIn(body).size;
  const { attachments, remarks } = await copyAttachments(call, noticeId);

  return {
    subject: literal(title).slice(0, subject.max),
    body: fits ? whole : around(summary),
    attachments,
    remarks: [
      !fits && `正文超过邮件 ${max} 个字的上限，${summary ? '改用了摘要' : '没有写入'}。`,
      fits && pictures > 0 && `邮件是纯文本，不含正文里的 ${pictures} 张图片。`,
      !address && '邮件里没有它的网址：对外接口没有开启，或者现在没有平台展示它。',
      ...remarks,
    ].filter((remark) => remark !== false),
  };
}
