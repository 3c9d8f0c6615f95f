/** `sso` is a flag in a query string, where a page may also write "false" or "null" for its absence. */
export const wantsAccessCode = (sso: string | undefined): boolean => !/^(|0|false|null|undefined)$/i.test(sso ?? '');
