import { nameOf } from '@qmc/records/contract';
import type { RecordType } from '@qmc/records/contract';
import type { RecordGuard, Veto } from '@qmc/records/server';
import { Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { banner, download, linkPlacement, MAX_IN_ORDER, video } from '../../contract';
import { allInOrder, rowOf } from './ordering';
import type { Ordered } from './ordering';

function needsFile(type: RecordType, file: string): Veto {
  return ({ before, after }) => {
    if (after.status !== 'published' || after.fileName) return undefined;
    const cause = before?.fileName ? `已发布，请先撤下再删除${file}` : `还没有${file}，请先上传再发布`;
    return new Refusal(409, nameOf(type, after) + cause);
  };
}

async function needsRoom(context: Context, type: Ordered): Promise<Veto> {
  const rows = (await allInOrder(context, type)).map(rowOf);
  return ({ before, after }) => {
    const enters = !after.deletedAt && before?.deletedAt !== null;
    if (!enters || rows.filter((row) => row === rowOf(after)).length < MAX_IN_ORDER) return undefined;
    return new Refusal(409, `这里最多有 ${MAX_IN_ORDER} 条${type.label}，请先删除不用的`);
  };
}

export const guards: RecordGuard[] = [
  {
    type: banner,
    lock: banner.name,
    async load(context) {
      const room = await needsRoom(context, banner);
      return (attempt) => needsFile(banner, '图片')(attempt) ?? room(attempt);
    },
  },
  { type: linkPlacement, lock: linkPlacement.name, load: (context) => needsRoom(context, linkPlacement) },
  ...[video, download].map((type) => ({
    type,
    lock: type.name,
    load: () => Promise.resolve(needsFile(type, '文件')),
  })),
];
