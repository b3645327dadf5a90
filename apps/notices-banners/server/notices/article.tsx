import { Attachments, sized } from '@qmc/outlet';
import type { PictureSize } from '@qmc/outlet';
import type { Upload } from '@qmc/server-kit';
import type { ReactNode } from 'react';
import { withPicturesAt } from './clean-body';
import type { Content } from './tables';

export interface Article extends Omit<Content, 'expiresOn'> {
  /** Clean HTML. */
  body: string;
  date: string;
  files: readonly Upload[];
  /** What a file's name is appended to. */
  folder: string;
}

export function attachmentsAt(
  files: readonly Upload[],
  folder: string,
): { fileName: string; bytes: number; fileUrl: string }[] {
  return files
    .filter(({ picture }) => picture === null)
    .map(({ name, fileName, bytes }) => ({ fileName, bytes, fileUrl: folder + name }));
}

/** What stands under a notice's title. Only a site can give its pictures in another `size`. */
export function ArticleBody({ article, size }: { article: Article; size?: PictureSize }): ReactNode {
  const { number, source, summary, body, date, files, folder } = article;
  const cover = files.find(({ picture }) => picture === 'cover');
  const fitted = (address: string): string => (size ? sized(address, size) : address);
  const html = withPicturesAt(body, folder)
    .replace(/(?<=<img src=")[^"]+/g, fitted)
    .replaceAll('<table>', '<div class="wide" role="group" aria-label="表格" tabindex="0"><table>')
    .replaceAll('</table>', '</table></div>');
  return (
    <>
      <p className="byline">
        {[number, date, source && `来源：${source}`].map((text, at) => text && <span key={at}>{text}</span>)}
      </p>
      {cover && <img className="cover" src={fitted(folder + cover.name)} alt="" />}
      {summary && <p className="summary">{summary}</p>}
      <div className="notice-body" dangerouslySetInnerHTML={{ __html: html }} />
      <Attachments files={attachmentsAt(files, folder)} />
    </>
  );
}
