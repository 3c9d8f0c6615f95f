/** An address as it would be at the root: `/admin/users?q=a` below `/admin` is `/users?q=a`. Any other stays as it is. */
export function withoutBase(base: string, address: string): string {
  const rest = address.slice(base.length);
  const isBelow = address.slice(0, base.length).toLowerCase() === base.toLowerCase() && /^(\/|\?|$)/.test(rest);
  return isBelow ? rest.replace(/^\/?/, '/') : address;
}
