/** What an import's `encoding` may name, the commonest first, with the script that each is for. */
export const ENCODINGS = {
  'utf-8': 'unicode',
  'windows-1252': 'western',
  'windows-1251': 'cyrillic',
  'windows-1250': 'central',
  'windows-1253': 'greek',
  'windows-1254': 'turkish',
  'windows-1255': 'hebrew',
  'windows-1256': 'arabic',
  'windows-1257': 'baltic',
  'windows-1258': 'vietnamese',
  'windows-874': 'thai',
  'koi8-r': 'cyrillic',
  ibm866: 'cyrillic',
  'x-mac-cyrillic': 'cyrillic',
  macintosh: 'western',
  'iso-8859-2': 'central',
  shift_jis: 'japanese',
  gb18030: 'chinese',
  big5: 'chinese',
  'euc-kr': 'korean',
  'utf-16le': 'unicode',
  'utf-16be': 'unicode',
} as const;

export type Encoding = keyof typeof ENCODINGS;

export const ENCODING_NAMES = Object.keys(ENCODINGS) as Encoding[];
