import { addRecord } from '@qmc/records/server';
import { inNameOf } from '@qmc/server-kit';
import type { Handle, WriteContext } from '@qmc/server-kit';
import { expert, quality } from '../../contract';
import { addDemoEnterprises } from './enterprises';
import { addDemoEvaluators } from './evaluators';
import { invented, pick } from './invented';
import { addDemoMembers } from './members';

const SPECIALTIES = ['可靠性工程', '统计过程控制', '服务质量、顾客满意', '标准化', '计量测试'];
const PRODUCTS = {
  精密机械: ['工业机器人减速器', '数控机床主轴', '精密轴承'],
  电子器件: ['智能电表', '压力传感器'],
};
const EXPERTS = 12;

export async function fillDemo(system: WriteContext & Handle): Promise<void> {
  const context = await inNameOf(system, 'clerk');
  const enterprises = await addDemoEnterprises(context);
  await addDemoEvaluators(context);
  await addDemoMembers(context, enterprises.slice(23, 41));
  for (let i = 0; i < EXPERTS; i += 1) {
    await addRecord(context, expert, {
      name: invented.fullName(60 + i),
      employer: pick(['示例理工大学', '示例质量研究院', '示例计量检测所'], i),
      jobTitle: pick(['教授', '研究员', '正高级工程师', '高级工程师'], i),
      specialties: pick(SPECIALTIES, i),
      committee: pick(['示例学术委员会', '示例技术委员会'], i),
      termFrom: invented.day(-400 - (i % 5) * 97),
      termTo: invented.day(695 - (i % 5) * 97),
      mobile: invented.mobile(400 + i),
      consent: i % 4 === 3 ? 'no' : 'yes',
    });
  }
  const graded = enterprises
    .slice(25, 36)
    .flatMap(({ id, name }) =>
      Object.entries(PRODUCTS).flatMap(([trade, products]) =>
        name.includes(trade) ? products.map((product) => ({ id, product })) : [],
      ),
    );
  for (const [i, { id, product }] of graded.entries()) {
    await addRecord(context, quality, {
      enterpriseId: id,
      product,
      model: `SL-${200 + i * 10}`,
      standard: `T/SL ${10 + (i % 5)}—2024`,
      grade: pick(['AAA', 'AAAA', 'AAAAA', 'AAA'], i),
      testBody: '示例计量检测所',
      reportNumber: `SL-BG-${3001 + i}`,
      validFrom: invented.day(-300 + i * 20),
      validTo: invented.day(795 + i * 20),
    });
  }
}
