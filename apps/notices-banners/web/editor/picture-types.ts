export const PICTURE_TYPES = 'image/png,image/jpeg,image/gif,image/webp';
