/** What the login log records. Only its readers learn why a sign-in failed. */
export const LOGIN_EVENTS = {
  'signed-in': '登录成功',
  'signed-in-by-link': '通过链接登录',
  'signed-in-by-oidc': '通过统一身份认证登录',
  'signed-in-by-wecom': '通过企业微信登录',
  'signed-in-by-dingtalk': '通过钉钉登录',
  'signed-out': '退出登录',
  'forced-out': '被强制下线',
  'wrong-captcha': '验证码错误',
  'wrong-password': '密码错误',
  'unknown-login': '用户不存在或已停用',
  'expired-password': '初始密码已过期',
  'wrong-second-factor': '动态验证码错误',
  throttled: '尝试过多，已拒绝',
  'invalid-link': '登录链接无效',
  'sso-foreign-state': '单点登录请求无效或已用过',
  'sso-refused': '登录服务拒绝了授权',
  'sso-unavailable': '登录服务不可用',
  'sso-outsider': '不是本单位的成员',
  'sso-unlinked': '外部账号未绑定',
} as const;

export type LoginEvent = keyof typeof LOGIN_EVENTS;
