const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** Without the direction marks, zero-width spaces and soft hyphens that come along when text is copied. */
export const withoutInvisible = (text: string): string => text.replace(INVISIBLE, '');

/** A pasted number, address or code as its reader sees it: plain digits, hyphens and spaces, and nothing hidden. */
export const asTyped = (text: string): string =>
  withoutInvisible(text)
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\p{Zs}/gu, ' ')
    .trim();
