/** The sidebar group that magazines and standards share. */
export const PUBLICATIONS_MENU = {
  top: 'publishing',
  name: '期刊与标准',
  icon: 'book',
  url: '/publications',
  position: 25,
} as const;
