import type { GlobalToken } from 'antd';

const MARGIN_PX = 20;
const HEADING_PX = 52;
// Sharp enough for a printed report.
const SCALE = 2;

interface Caption {
  title: string;
  subtitle: string;
}

/** Has the browser save a chart as a PNG, under a caption and in the colours on screen. */
export async function savePicture(
  chart: SVGSVGElement,
  { title, subtitle }: Caption,
  token: GlobalToken,
  fileName: string,
): Promise<void> {
  const drawing = new Image();
  drawing.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(chart))}`;
  await drawing.decode();
  const canvas = document.createElement('canvas');
  canvas.width = (drawing.width + 2 * MARGIN_PX) * SCALE;
  canvas.height = (drawing.height + HEADING_PX + 2 * MARGIN_PX) * SCALE;
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('浏览器无法生成图片');
  pen.fillStyle = token.colorBgContainer;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(SCALE, SCALE);
  pen.translate(MARGIN_PX, MARGIN_PX);
  // The theme's own is `inherit`, which a canvas does not accept.
  const { fontFamily } = getComputedStyle(chart);
  pen.fillStyle = token.colorText;
  pen.font = `600 16px ${fontFamily}`;
  pen.fillText(title, 0, 16, drawing.width);
  pen.fillStyle = token.colorTextSecondary;
  pen.font = `12px ${fontFamily}`;
  pen.fillText(subtitle, 0, 36, drawing.width);
  pen.drawImage(drawing, 0, HEADING_PX);
  const href = canvas.toDataURL();
  // This is what a canvas gives when it is larger than the browser allows.
  if (href === 'data:,') throw new Error('图表太长，无法生成图片，请收起后再保存，或导出表格');
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
}
