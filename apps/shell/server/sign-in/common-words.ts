// Imported statically: in the server's bundle, `import()` of this CommonJS package would have no named exports.
import { dictionary } from '@zxcvbn-ts/language-common';

// The library's list is of mostly Western leaks.
const CHINESE_CHOICES = `woaini woainima woaiwo woaiwojia woailaopo woailaogong woaizhongguo woxiangni
  aini ainiyiwannian iloveyou nihao nihaoma woshishui buzhidao wangjile mima wodemima meiyoumima mimamima
  zhongguo china beijing shanghai guangzhou shenzhen baobao baobei laopo laogong tiantian xiaoxiao xingfu
  kuaile pingan jiayou facai gongxifacai caonima wocaonima zhang wang zhangwei wangwei zhangsan lisi
  zhangjie wangjing wanglei liuyang xiaoming guanliyuan ceshi taobao baidu huawei xiaomi weixin
  admin administrator root test guest user changeme qweasd qweasdzxc qazwsxedc asdqwe
  我爱你 我爱你一生一世 密码 我的密码 管理员 5201314 1314520 520520 7758521 7758258 147258369 31415926`;

export const COMMON_WORDS: ReadonlySet<string> = new Set([
  ...Object.values(dictionary).flat(),
  ...CHINESE_CHOICES.split(/\s+/),
]);
