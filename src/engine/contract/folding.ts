/** The forms in which text is compared. The databases store them: after a change here, raise `FOLDING`. */
import { asTyped } from './invisible';

const PLAIN_ASCII = /^[ -~\n]*$/;

/** Letters that look alike in the two alphabets, as capitals or as small letters. */
const LATIN_TWINS = 'abcehkmoptxyë';
const CYRILLIC_TWINS = 'авсенкмортхуё';

function respelled(word: string, from: string, to: string, script: RegExp): string | undefined {
  const strays = word.match(script) ?? [];
  if (!strays.every((letter) => from.includes(letter))) return undefined;
  return word.replace(script, (letter) => to.charAt(from.indexOf(letter)));
}

/** A word that was typed partly in the other keyboard layout, such as "calm" with a Cyrillic first letter. */
function inOneAlphabet(word: string): string {
  const latin = word.match(/\p{Script=Latin}/gu)?.length ?? 0;
  const cyrillic = word.match(/\p{Script=Cyrillic}/gu)?.length ?? 0;
  if (latin === 0 || cyrillic === 0) return word;
  const asLatin = respelled(word, CYRILLIC_TWINS, LATIN_TWINS, /\p{Script=Cyrillic}/gu);
  const asCyrillic = respelled(word, LATIN_TWINS, CYRILLIC_TWINS, /\p{Script=Latin}/gu);
  return (latin >= cyrillic ? (asLatin ?? asCyrillic) : (asCyrillic ?? asLatin)) ?? word;
}

/** The same for all texts that look alike, whatever their case. */
function appearance(text: string): string {
  const plain = PLAIN_ASCII.test(text)
    ? text.toLowerCase()
    : asTyped(text)
        .replace(/[µ…\ufb00-\ufb06]/g, (compound) => compound.normalize('NFKC'))
        .toLowerCase()
        .normalize('NFC')
        .replaceAll('ς', 'σ')
        .replace(/[‘’‛ʼ′]/g, "'")
        .replace(/[“”„‟«»″]/g, '"');
  const isMixed = /[a-zë][а-яё]|[а-яё][a-zë]/.test(plain);
  return (isMixed ? plain.replace(/\p{L}+/gu, inOneAlphabet) : plain).replace(/\s+/g, ' ').trim();
}

/** Marked letters and ligatures that Unicode does not take apart. */
const BASE_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ħ: 'h',
  ı: 'i',
};
const UNPARTED = new RegExp(`[${Object.keys(BASE_LETTERS).join('')}]`, 'g');

/** Accents, and the optional vowel signs of Hebrew and Arabic. The marks of й, ў and ї make letters of their own. */
const ACCENTS = /(?!(?<=[иу])\u0306|(?<=і)\u0308)[\u0300-\u036f\u05b0-\u05bd\u064b-\u0652]/g;

/** The form in which text is searched: one line, without case or accents. */
export function fold(text: string): string {
  if (PLAIN_ASCII.test(text)) return appearance(text);
  return appearance(text.normalize('NFKC'))
    .normalize('NFD')
    .replace(ACCENTS, '')
    .normalize('NFC')
    .replace(UNPARTED, (letter) => BASE_LETTERS[letter] ?? letter);
}

/** The folded words of a search. */
export const wordsOf = (typed: string): string[] => [...new Set(fold(typed).split(' '))].filter(Boolean);

/** A test of whether each word of a search occurs in one or another of some texts. */
export function searchFor(typed: string): (...texts: string[]) => boolean {
  const words = wordsOf(typed);
  return (...texts) => {
    const folded = texts.map(fold).join('\n');
    return words.every((word) => folded.includes(word));
  };
}

/** The count of its digits goes before a number, so that 9 sorts below 20. */
const withLength = (digits: string): string =>
  (digits.length < 9 ? String(digits.length) : `9${String(digits.length).padStart(4, '0')}`) + digits;

/**
 * The form in which text is sorted and compared for uniqueness. Accents count here: a marked letter becomes its base
 * letter and a sign above all letters, so that ё follows е and é follows e. Leading zeros move to the end of the key,
 * where they only keep 007 apart from 7.
 */
export function sortKey(text: string): string {
  const zeros: number[] = [];
  const key = appearance(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '\ue000$&')
    .replace(UNPARTED, (letter) => `${BASE_LETTERS[letter]}\ue001`)
    .replace(/(0*)(\d+)/g, (_number, leading: string, digits: string) => {
      zeros.push(leading.length);
      return withLength(digits);
    });
  return zeros.some(Boolean) ? `${key}\u0001${zeros.join()}` : key;
}
