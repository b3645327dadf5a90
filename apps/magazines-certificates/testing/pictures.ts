import sharp from 'sharp';

const drawing = (width, height, shapes) =>
  sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`,
    ),
  );

/** A red ring and star on nothing. Add a format, then `toBuffer()`. */
export const sealPicture = () =>
  drawing(
    400,
    400,
    '<circle cx="200" cy="200" r="185" fill="none" stroke="#f00" stroke-width="24"/>' +
      '<path d="M200 140 235 249 143 181H257L165 249Z" fill="#f00"/>',
  );

/** Pale blue, in a dark blue frame. */
export const backgroundPicture = () =>
  drawing(
    840,
    1188,
    '<rect width="840" height="1188" fill="#ddeeff"/>' +
      '<rect x="40" y="40" width="760" height="1108" fill="none" stroke="#124" stroke-width="12"/>',
  );
