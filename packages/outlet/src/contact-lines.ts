/** The ways to reach somebody that are filled in, each with its label. */
export function contactLines({
  landline,
  email,
  address,
}: Partial<Record<'landline' | 'email' | 'address', string | null>>): string[] {
  return Object.entries({ 电话: landline, 邮箱: email, 地址: address }).flatMap(([label, text]) =>
    text ? `${label}：${text}` : [],
  );
}
