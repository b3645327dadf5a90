// Aliyun OSS, Tencent COS, Huawei OBS and Volcengine TOS want a bucket in the host name, and not in the path.
const HOSTS = /\.(aliyuncs\.com|myqcloud\.com|tencentcos\.cn|myhuaweicloud\.com|i?volces\.com)(:\d+)?\/?$/i;

/** The codes with which they say so, in that order. */
export const PATH_STYLE_REFUSALS = [
  'SecondLevelDomainForbidden',
  'PathStyleDomainForbidden',
  'VirtualHostDomainRequired',
  'InvalidPathAccess',
];

export function refusesPathStyle(endpoint: string): boolean {
  return HOSTS.test(endpoint.trim());
}
