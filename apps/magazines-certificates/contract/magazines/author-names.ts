// Tells authors from short titles, which are also two to four characters long.
const SURNAMES =
  '安白包鲍毕蔡曹岑柴常车陈成程池崔戴邓刁丁董窦杜段樊范方房费冯符付傅甘高葛耿宫龚古谷顾关管郭韩郝何贺洪侯胡华黄霍吉纪季贾江姜蒋焦金靳景康柯孔赖兰蓝郎雷冷黎李连梁廖林凌刘柳龙娄卢鲁陆路吕罗骆马毛梅孟苗闵莫牟穆倪聂宁牛欧潘庞裴彭蒲戚齐祁钱乔秦邱裘曲屈瞿饶任阮沙单尚邵申沈盛施石史舒宋苏隋孙谈覃谭汤唐陶滕田童涂万汪王韦卫魏温文翁邬吴伍武席夏向项肖萧谢解辛邢熊徐许薛闫严阎颜杨姚叶易殷尹尤游于余俞虞喻袁岳臧曾翟詹张章赵甄郑钟周朱祝庄卓邹左';
const DOUBLE_SURNAMES = '欧阳|司马|司徒|上官|诸葛|东方|皇甫|慕容|尉迟|夏侯|令狐|公孙|端木';
const NAME = new RegExp(`^(?:[${SURNAMES}]|${DOUBLE_SURNAMES})\\p{sc=Han}{1,2}$|^本刊|编辑部$`, 'u');
const SHORT_WORD = /^\p{sc=Han}{2,4}$/u;
const USUAL_HEADING =
  /卷首|寄语|编后|编者|[前序导引]言|后记|索引|目录|简讯|文摘|要闻|动态|启事|须知|通知|公告|导读|论坛|专[题栏访]|访谈|纪[实事要]|高[端层]|文[化苑]|成果|常识|金融|项目|安全|方[法案略]|管理|质量|标准/;
// Typesetters pad a name of two characters to the width of three.
const PADDED_NAME = /(^|[\s,，、])(\p{sc=Han})\s+(\p{sc=Han})(?=[\s,，、]|$)/gu;

/** `possibly` is for words that could be names, but not all with a common surname. */
export function looksLikeNames(text: string): 'surely' | 'possibly' | 'no' {
  const words = text
    .replace(/等$/, '')
    .replace(PADDED_NAME, '$1$2$3')
    .trim()
    .split(/[\s,，、]+/);
  if (words.some((word) => USUAL_HEADING.test(word))) return 'no';
  if (words.every((word) => NAME.test(word))) return 'surely';
  return words.every((word) => SHORT_WORD.test(word)) ? 'possibly' : 'no';
}
