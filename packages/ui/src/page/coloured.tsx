import { DICTIONARY_COLOURS } from '@qmc/contract';
import type { DictionaryColour } from '@qmc/contract';
import { theme } from 'antd';
import type { CSSProperties, ReactNode } from 'react';

function isKnown(colour: string | null | undefined): colour is DictionaryColour {
  return Object.hasOwn(DICTIONARY_COLOURS, colour ?? '');
}

/** A dictionary value on its colour. Only the ground is tinted, so the text reads as well in either theme. */
export function Coloured({ colour, children }: { colour?: string | null; children: string }): ReactNode {
  const { token } = theme.useToken();
  if (!isKnown(colour)) return children;
  const [background, edge] =
    colour === 'grey'
      ? [token.colorFillSecondary, token.colorBorder]
      : [token[`${colour}2`], token[`${colour}4`]];
  const style: CSSProperties = {
    display: 'inline-block',
    boxSizing: 'border-box',
    maxWidth: '100%',
    overflow: 'hidden',
    textOverflow: 'ellipsis',
    verticalAlign: 'top',
    padding: '0 6px',
    borderRadius: token.borderRadiusSM,
    boxShadow: `inset 0 0 0 1px ${edge}`,
    background,
    color: token.colorText,
  };
  return (
    <span data-colour={colour} style={style}>
      {children}
    </span>
  );
}
