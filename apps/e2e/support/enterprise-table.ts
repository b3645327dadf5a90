import { creditCodeCheckCharacter } from '@qmc/contract';

const SYLLABLES = '青岚北辰澄江鼎和远岫禾木锦川明砚松涧望舒星野嘉信恒达瑞丰泰安华盛宏宇长乐';
const REGIONS = ['江苏省南京市', '广东省深圳市南山区', '北京市海淀区', '浙江', '内蒙古', '四川省成都市'];

export const HEADERS =
  '企业名称 统一社会信用代码 曾用名 法定代表人 成立日期 所属行业 企业性质 企业规模 所在地区 地址 联系人 手机号 固定电话 电子邮箱 备注'.split(
    ' ',
  );

/** The 15 cells of an invented enterprise, another for each `index`. */
export function enterpriseRow(index: number) {
  const word = (seed, length) =>
    Array.from(
      { length },
      (_, place) => SYLLABLES[Math.floor(seed / SYLLABLES.length ** place) % SYLLABLES.length],
    ).join('');
  // Scattered, as real codes are, so that the indexes do not fill in order.
  const serial = String((index * 7_654_321) % 10_000_000).padStart(7, '0');
  const code = `91990001MA${serial}`;
  return [
    `${word(index, 4)}示例科技有限公司`,
    code + creditCodeCheckCharacter(code),
    `${word(index + 7, 4)}示例工厂`,
    `张${word(index, 2)}`,
    `${1990 + (index % 30)}-0${1 + (index % 9)}-${10 + (index % 18)}`,
    ['制造业', '建筑业', '金融业'][index % 3],
    ['国有企业', '民营企业'][index % 2],
    ['大型', '中型', '小型', '微型'][index % 4],
    REGIONS[index % REGIONS.length],
    `示例市${word(index, 2)}路 ${index} 号`,
    `李${word(index + 3, 2)}`,
    `1990${serial}`,
    `010-0${serial}`,
    `office${index}@example.com`,
    `第 ${index % 50} 批示例数据`,
  ];
}
