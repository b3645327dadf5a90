/** What the login log records. Only its readers learn why a sign-in failed. */
export const LOGIN_EVENTS = {
  'signed-in': '登录成功',
  'signed-in-by-link': '通过链接登录',
  'signed-out': '退出登录',
  'forced-out': '被强制下线',
  'wrong-captcha': '验证码错误',
  'wrong-password': '密码错误',
  'unknown-login': '用户不存在或已停用',
  'expired-password': '初始密码已过期',
  'wrong-second-factor': '动态验证码错误',
  throttled: '尝试过多，已拒绝',
  'invalid-link': '登录链接无效',
} as const;

export type LoginEvent = keyof typeof LOGIN_EVENTS;
