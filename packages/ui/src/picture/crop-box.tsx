import { useTab } from '@qmc/shared/host';
import { theme } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import Cropper from 'react-easy-crop';
import type { CropArea, Picture } from './pictures';

const MAX_ZOOM = 5;

interface Props {
  picture: Picture;
  /** Width by height. */
  aspect: number;
  round?: boolean;
  onChange: (area: CropArea) => void;
}

/** Chooses a part of a picture. It measures its box, so a dialog around it must open without growing. */
export function CropBox({ picture, aspect, round, onChange }: Props): ReactNode {
  const { active } = useTab();
  const { token } = theme.useToken();
  const [crop, setCrop] = useState({ x: 0, y: 0 });
  const [zoom, setZoom] = useState(1);
  return (
    <>
      <div style={{ position: 'relative', height: 'min(300px, 40vh)', background: token.colorFill }}>
        {/* In a hidden tab it would measure nothing, and lose its place. */}
        {active && (
          <Cropper
            image={picture.address}
            aspect={aspect}
            cropShape={round ? 'round' : 'rect'}
            showGrid={false}
            maxZoom={MAX_ZOOM}
            keyboardStep={8}
            cropperProps={{ role: 'application', 'aria-label': '拖动或用方向键移动图片' }}
            crop={crop}
            zoom={zoom}
            onCropChange={setCrop}
            onZoomChange={setZoom}
            onCropAreaChange={(_percentages, pixels) => onChange(pixels)}
          />
        )}
      </div>
      <label style={{ display: 'flex', alignItems: 'center', gap: 12, marginTop: 12 }}>
        缩放
        <input
          type="range"
          min={1}
          max={MAX_ZOOM}
          step={0.1}
          value={zoom}
          style={{ flex: 1, accentColor: token.colorPrimary }}
          onChange={({ target }) => setZoom(target.valueAsNumber)}
        />
      </label>
    </>
  );
}
