import { cellText } from '../cells/cell-text';
import type { Cell } from '../table';

/** A row among the data that is not data. The values are what a remark calls it. */
export type Aside =
  | '合计行'
  | '说明或落款'
  | '分组标题'
  | '跨列合并的标题或说明'
  | '只有序号的空行'
  | '重复的表头'
  | '单位或填写提示'
  | '分隔线';

export interface Surroundings {
  /** The header above the row's first filled cell. */
  header: string;
  /** The row takes a value from a merged cell above it. */
  continues: boolean;
  mergedAcross: boolean;
  /** Most rows of the table have more than one cell. */
  othersAreFuller: boolean;
  followsHeader: boolean;
  previous: Aside | undefined;
}

const NUMERAL = '[一二三四五六七八九十百]+';
const COUNT = String.raw`\d+[家人名个条项户位所]`;
const TOTAL = new RegExp(
  String.raw`^((合计|小计|总计|共计|总数|汇总|(sub|grand)?total)($|[:(]|共?\d+\D{0,2}$)|(以上)?共(计|有)?:?${COUNT}($|[,.。(]|企业$|单位$|记录$|数据$))`,
  'i',
);
const NAMED_TOTAL = /^.{1,10}(小计|合计):?$/;
const FIGURE = /^([¥共]?[\d,.%]{1,10}\D{0,2}|[-—/]+)$/;
const SIGNED =
  '制表人?|填表人|填报人|审核人?|复核人?|审批人|经办人|(填报|填表|制表|导出|打印|统计)(日期|时间|单位)';
const NOTE = new RegExp(
  String.raw`^[*(]?((注|附注|备注|说明|注意|注意事项|填表说明|填写说明|数据来源|负责人|单位负责人)\d?:|(${SIGNED})($|[:(])|(填报|填表|制表)(人|日期))`,
);
const HEADING = new RegExp(
  String.raw`^(${NUMERAL}[、.]|\(${NUMERAL}\)|第(${NUMERAL}|\d+)(批|部分|[组类期届]($|[:(])))|\(共?${COUNT}\)$|^\(?以下(空白|无正文)\)?$`,
);
const PROVINCES =
  '北京|天津|上海|重庆|河北|山西|辽宁|吉林|黑龙江|江苏|浙江|安徽|福建|江西|山东|河南|湖北|湖南|广东|海南|四川|贵州|云南|陕西|甘肃|青海|台湾|内蒙古|广西|西藏|宁夏|新疆|香港|澳门';
const CATEGORY = new RegExp(
  `^((${PROVINCES})[省市]?|华[东南北中]区?|[东西]北|西南|.{2,8}(地区|片区|大区|自治区|自治州|行政区)|.{2,4}(?<![超都城夜集门菜花])市|.{0,3}(会长|理事|理事长|监事|会员)单位|.{0,12}(制造|建筑|金融|服务|零售|运输|采矿|餐饮|行)业):?$`,
);
const ONLY_COUNT = new RegExp(String.raw`^\(?共?${COUNT}\)?$`);
const UNIT = /^([([].{1,12}[)\]]|必填|选填|[万亿]?元|[人家个年%]|[-—/])$/;
const PAGE_NUMBER = /^第\d+页([,/;]?共\d+页)?$|^共\d+页,?第\d+页$/;
const RULE = /^([-=_*~`.─—])\1{2,}$/;
const SERIAL_HEADER = /^(序\s*号?|行号|no\.?|#)$/i;
const FREE_TEXT_HEADER = /备注|说明|描述|简介|内容|意见/;

function compact(cell: Cell): string {
  return cellText(cell).normalize('NFKC').replace(/\s/g, '');
}

function isTotal(text: string, filled: readonly Cell[]): boolean {
  return (
    TOTAL.test(text) ||
    (NAMED_TOTAL.test(text) && filled.slice(1).every((cell) => FIGURE.test(compact(cell))))
  );
}

/** A full row that merely begins like a note is a record. */
function isNote(text: string, filled: readonly Cell[]): boolean {
  const isLabel = (cell: Cell): boolean => NOTE.test(compact(cell)) || /^\D{1,8}:/.test(compact(cell));
  return NOTE.test(text) && (filled.length <= 2 || filled.slice(1).some(isLabel));
}

function loneAside(text: string, around: Surroundings): Aside | undefined {
  if (around.mergedAcross) return '跨列合并的标题或说明';
  if (around.previous === '说明或落款' && /^(\(?\d+[.、)]|\d{4}年\d+月)/.test(text)) return '说明或落款';
  if (PAGE_NUMBER.test(text)) return '说明或落款';
  if (HEADING.test(text)) return '分组标题';
  if (!around.othersAreFuller) return undefined;
  if (RULE.test(text)) return '分隔线';
  if (SERIAL_HEADER.test(around.header)) return /^\d+$/.test(text) ? '只有序号的空行' : '分组标题';
  return CATEGORY.test(text) ? '分组标题' : undefined;
}

/** Judges a row by its own filled cells. In doubt it is data: a row with only a name is a record. */
export function asideOf(filled: readonly Cell[], around: Surroundings): Aside | undefined {
  const [first = null, second = null] = filled;
  if (typeof first !== 'string' && filled.length > 1) return undefined;
  const text = compact(first);
  if (filled.length === 1 || !FREE_TEXT_HEADER.test(around.header)) {
    if (isTotal(text, filled)) return '合计行';
    if (isNote(text, filled) && !around.continues) return '说明或落款';
  }
  if (around.followsHeader && filled.every((cell) => UNIT.test(compact(cell)))) return '单位或填写提示';
  const isLone = filled.length === 1 || (filled.length === 2 && ONLY_COUNT.test(compact(second)));
  if (!isLone || around.continues) return undefined;
  return loneAside(text, around);
}
