/** The form in which text is searched: the same for any case, in any script. */
export const fold = (text: string): string => text.toLowerCase().normalize('NFC').replaceAll('ς', 'σ');

/**
 * The form in which text is sorted and compared for uniqueness. A marked letter becomes its base letter and a sign
 * above all letters, so that ё follows е, й follows и, and é follows e.
 */
export const sortKey = (text: string): string =>
  fold(text.trim())
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '\ue000$&');
