import type { OutputOf } from '@qmc/contract';
import { PICTURE_SIZES, sized } from '@qmc/outlet';
import type { ReactNode } from 'react';
import type { mediaFeeds } from '../../contract';

type Banner = OutputOf<typeof mediaFeeds.banners>['home'][number];

/** Visitors swipe or follow its arrows. It never moves by itself. */
export function Slides({ banners, isWide }: { banners: readonly Banner[]; isWide?: boolean }): ReactNode {
  if (banners.length === 0) return null;
  const sizes = ['small', 'large', 'wide'] as const;
  // Each arrow leads to the same arrow of the next slide, so the keyboard's focus goes along. Its scroll margin brings the slide into view.
  const arrow = (way: 'back' | 'on', at: number): { id: string; href: string } => ({
    id: `${way}-${at}`,
    href: `#${way}-${(at + (way === 'on' ? 1 : banners.length - 1)) % banners.length}`,
  });
  return (
    <div className="slides" role="group" aria-label="图片" tabIndex={0}>
      {banners.map(({ id, title, url, pictureUrl }, at) => {
        const picture = (
          <img
            src={sized(pictureUrl, isWide ? 'large' : 'small')}
            srcSet={
              isWide
                ? sizes.map((size) => `${sized(pictureUrl, size)} ${PICTURE_SIZES[size].width}w`).join()
                : undefined
            }
            sizes={isWide ? '(min-width: 1200px) 1168px, 100vw' : undefined}
            alt={title}
            loading={at > 0 ? 'lazy' : undefined}
          />
        );
        return (
          <div key={id} className="slide">
            {url ? (
              <a href={url} rel="noopener">
                {picture}
              </a>
            ) : (
              picture
            )}
            <p>
              <span aria-hidden>{title}</span>
              {banners.length > 1 && (
                <>
                  <a {...arrow('back', at)} aria-label="上一张">
                    ‹
                  </a>
                  {`${at + 1} / ${banners.length}`}
                  <a {...arrow('on', at)} aria-label="下一张">
                    ›
                  </a>
                </>
              )}
            </p>
          </div>
        );
      })}
    </div>
  );
}
