import { today } from '@qmc/contract';
import { applyAction, getRecord, tellHolders } from '@qmc/records/server';
import type { ActionRule } from '@qmc/records/server';
import {
  announce,
  audit,
  notify,
  readSetting,
  Refusal,
  route,
  writeRoute,
  writeSetting,
} from '@qmc/server-kit';
import type { Context, Route, WriteContext } from '@qmc/server-kit';
import { approvalBatch, batchAddress, selectSignOff, SIGN_APPROVALS, updateSignOff } from '../../contract';
import type { Batch } from '../../contract';

const SETTING = 'batchSignOff';

export async function needsSignOff({ db }: Context): Promise<boolean> {
  return (await readSetting(db, SETTING)) !== 'off';
}

export async function loadUnsigned(context: Context): Promise<(batch: Batch) => string | false> {
  const isNeeded = await needsSignOff(context);
  return ({ status, signedOn }) =>
    isNeeded && status === 'finished' && !signedOn && '名单还没有签发，请另一位同事签发之后再发证';
}

export async function askForSignature(context: WriteContext, batch: Batch): Promise<void> {
  if (await needsSignOff(context))
    await tellHolders(
      context,
      SIGN_APPROVALS,
      batch,
      { title: `“${batch.name}”等待签发`, address: batchAddress(batch.id) },
      [batch.preparedBy],
    );
}

export const signOff: ActionRule<typeof approvalBatch, 'signOff'> = {
  async may({ actor, load }, { name, preparedBy, signedOn }) {
    if (signedOn) return new Refusal(409, `“${name}”已于 ${signedOn} 签发`);
    if (!(await load(needsSignOff))) return new Refusal(409, '现在的设置不需要签发，可以直接发证');
    return preparedBy !== null && preparedBy === actor.id
      ? new Refusal(403, `“${name}”是您结束公示或最后改动的，须由另一人签发`)
      : undefined;
  },
  async run(context, { record: { id, name, preparedBy }, save }) {
    await save({ signedBy: context.actor.id, signedOn: today() });
    await notify(context, preparedBy ? [preparedBy] : [], {
      level: 'success',
      title: `“${name}”已签发，可以发证`,
      address: batchAddress(id),
    });
  },
};

/** A signature is for the list as it was, and whoever has changed it last does not sign it. */
export async function voidSignature(context: WriteContext, batchId: string, note: string): Promise<void> {
  const batch = await getRecord(context, approvalBatch, batchId);
  const preparedBy = context.actor.id;
  const isAffected =
    batch.signedOn !== null || (batch.preparedBy !== preparedBy && (await needsSignOff(context)));
  if (batch.status === 'finished' && isAffected)
    await applyAction(context, approvalBatch, 'voidSignature', batch, {
      preparedBy,
      signedBy: null,
      signedOn: null,
      note,
    });
  if (batch.signedOn !== null && batch.status === 'finished')
    await askForSignature(context, { ...batch, preparedBy });
}

export const signOffRoutes: Route[] = [
  route(selectSignOff, async (_input, call) => ({ required: await needsSignOff(call) })),
  writeRoute(updateSignOff, async (context, { required }) => {
    await writeSetting(context.db, SETTING, required ? 'on' : 'off');
    await audit(context, {
      action: 'update',
      resource: approvalBatch.name,
      summary: `${required ? '开启' : '关闭'}名单发证前的签发`,
    });
    await announce(context, approvalBatch.name);
  }),
];
