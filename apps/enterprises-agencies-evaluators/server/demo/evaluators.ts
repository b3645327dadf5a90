import { addRecord, runAction } from '@qmc/records/server';
import type { WriteContext } from '@qmc/server-kit';
import { agency, evaluator, training, transfer } from '../../contract';
import { backdate } from './backdate';
import { invented, pick } from './invented';

const AGENCIES = ['衡准', '信达', '正源', '嘉禾', '同舟', '方圆'];
const SCHEMES = ['质量管理成熟度', '质量管理成熟度、服务能力', '数据管理能力', '现场管理、服务能力'];
const GRADES = ['regular', 'senior', 'regular', 'trainee', 'lead'];
const EVALUATORS = 30;

async function addAgencies(context: WriteContext): Promise<string[]> {
  const ids = [];
  for (const [i, brand] of AGENCIES.entries()) {
    const { id } = await addRecord(context, agency, {
      name: `${brand}示例评价中心`,
      creditCode: invented.creditCode(9000 + i),
      approvalNumber: `示例-JG-${101 + i}`,
      schemes: pick(SCHEMES, i),
      highestLevel: String(5 - (i % 3)),
      validFrom: invented.day(-700 + i * 90),
      validTo: invented.day(395 + i * 90),
      region: invented.region(i),
      contact: invented.person(i),
      mobile: invented.mobile(100 + i),
      email: `agency${i + 1}@example.com`,
    });
    ids.push(id);
  }
  await backdate(context, agency, ids);
  return ids;
}

export async function addDemoEvaluators(context: WriteContext): Promise<void> {
  const agencies = await addAgencies(context);
  const ids = [];
  for (let i = 0; i < EVALUATORS; i += 1) {
    const agencyId = pick(agencies, i);
    const { id } = await addRecord(context, evaluator, {
      name: invented.fullName(i),
      documentType: 'national-id',
      documentNumber: invented.nationalId(i),
      mobile: invented.mobile(200 + i),
      email: `evaluator${i + 1}@example.com`,
      employer: `示例质量研究院${pick(['一', '二', '三'], i)}所`,
      registrationNumber: `SL-PS-${1001 + i}`,
      grade: pick(GRADES, i),
      consent: pick(['yes', 'yes', 'no', null], i),
      validFrom: invented.day(-1065 + i * (i < 20 ? 25 : 30)),
      validTo: invented.day(30 + i * (i < 20 ? 25 : 30)),
      agencyId,
    });
    ids.push(id);
    // Only some of those whose registration ends soon have the hours to renew it.
    if (i < 6 || i > 16)
      for (let year = 0; year < (i < 6 ? 3 - (i % 3) : 1); year += 1)
        await addRecord(context, training, {
          evaluatorId: id,
          course: `示例年度继续教育（第 ${3 - year} 期）`,
          takenOn: invented.day(-60 - year * 360),
          hours: '16.00',
        });
    if (i % 7 === 1) {
      const move = { evaluatorId: id, fromAgencyId: pick(agencies, i + 1), toAgencyId: agencyId };
      await addRecord(context, transfer, { ...move, movedOn: invented.day(-40 - i), reason: '工作调动' });
    }
    if (i === 11) await runAction(context, evaluator, 'suspend', { ids: [id], reason: '未完成年度继续教育' });
  }
  await backdate(context, evaluator, ids);
  await runAction(context, agency, 'suspend', {
    ids: agencies.slice(-1),
    reason: '年度监督检查未通过，限期整改',
  });
}
