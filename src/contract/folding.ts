/** The form in which text is searched: the same for any case, in any script. */
export const fold = (text: string): string => text.toLowerCase().normalize('NFC').replaceAll('ς', 'σ');

/** The form in which text is sorted and compared for uniqueness. Decomposing puts ё beside е, and é beside e. */
export const sortKey = (text: string): string => fold(text.trim()).normalize('NFD');
