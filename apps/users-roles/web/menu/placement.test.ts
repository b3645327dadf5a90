import { expect, test } from '@jest/globals';
import { placementOf } from './placement';

const entries = [
  ['top', 'top', null],
  ['other-top', 'top', null],
  ['group', 'group', 'top'],
  ['a', 'page', 'group'],
  ['b', 'page', 'group'],
  ['c', 'page', 'group'],
].map(([id, kind, parentId]) => ({ id, kind, parentId }));

test.each([
  ['a', 'b', 1, 'group', 1],
  ['c', 'b', -1, 'group', 1],
  ['c', 'a', 1, 'group', 1],
  ['c', 'group', 0, 'group', 0],
  ['a', 'group', 1, 'top', 1],
  ['top', 'other-top', 1, null, 1],
])('%s dropped at %s (side %i) lands in %s at %i', (id, target, side, parentId, index) => {
  expect(placementOf(entries, id, target, side)).toEqual({ id, parentId, index });
});

test.each([
  ['a', 'b', 0],
  ['group', 'a', 1],
  ['group', 'top', 1],
  ['other-top', 'group', 1],
])('%s cannot be dropped at %s (side %i)', (id, target, side) => {
  expect(placementOf(entries, id, target, side)).toBeUndefined();
});
