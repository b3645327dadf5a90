import { addDays, creditCodeCheckCharacter, nationalIdCheckCharacter, today } from '@qmc/contract';

// Plainly invented: names say 示例 or are the proverbial 张三, and codes have regions that do not exist.

const PEOPLE = ['张三', '李四', '王五', '赵六', '孙七', '周八', '吴九', '郑十'];
const REGIONS = ['110108', '320102', '440305', '330106', '510107', '310115', '420111', '370212', '610113'];

export function pick<Item>(items: readonly Item[], index: number): Item {
  return items[index % items.length] as Item;
}

export const invented = {
  person: (index: number): string => pick(PEOPLE, index),
  /** Distinct for the first 80. */
  fullName: (index: number): string =>
    `${pick(PEOPLE, index).charAt(0)}示${'甲乙丙丁戊己庚辛壬癸'.charAt(index / PEOPLE.length)}`,
  region: (index: number): string => pick(REGIONS, index),
  mobile: (index: number): string => `1990000${String(index).padStart(4, '0')}`,
  landline: (index: number): string => `010-0000${String(index).padStart(4, '0')}`,
  /** A day this many days from now. */
  day: (offset: number): string => addDays(today(), offset),
  creditCode(serial: number): string {
    const code = `91990000MA${String(serial).padStart(7, '0')}`;
    return code + creditCodeCheckCharacter(code);
  },
  nationalId(index: number): string {
    const start = `110000${1965 + index}0101${String(index).padStart(3, '0')}`;
    return start + nationalIdCheckCharacter(start);
  },
};
