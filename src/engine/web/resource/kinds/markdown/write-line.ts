/** The inside of a paragraph or a heading as Markdown, with every typed sign kept as text. */
import type { JSONContent } from '@tiptap/react';
import { parser } from './parser';
import { documentOf } from './read';

/** One character, or a piece of code, with the marks on it. A link's mark is `link:` and its address. */
interface Letter {
  text: string;
  marks: string[];
  isCode?: boolean;
}

const BREAK = '\n';
const EMPHASES = ['bold', 'italic', 'strike'];

const isBlank = (letter?: Letter): boolean => !letter?.isCode && /^\s$/u.test(letter?.text ?? '');
const isLink = (mark: string): boolean => mark.startsWith('link:');

/** Without what cannot be seen and Markdown cannot say: spaces at a line's ends, and emphasis on a space at its edge. */
function lettersOf(content: JSONContent[]): Letter[][] {
  const lines: Letter[][] = [[]];
  for (const { text = BREAK, marks: given = [] } of content) {
    const marks = given
      .map(({ type, attrs }) => (type === 'link' ? `link:${parser.normalizeLink(String(attrs?.href))}` : type))
      .sort();
    const before = lines.at(-1)?.at(-1);
    if (marks.includes('code') && text !== BREAK) {
      if (before?.isCode) before.text += text;
      else lines.at(-1)?.push({ text, marks: [], isCode: true });
      continue;
    }
    for (const sign of text) {
      if (sign === BREAK) lines.push([]);
      else lines.at(-1)?.push({ text: sign, marks });
    }
  }
  const trimmed = lines.map((line) =>
    line.slice(line.findIndex((one) => !isBlank(one)) >>> 0, line.findLastIndex((one) => !isBlank(one)) + 1),
  );
  for (const line of trimmed.flatMap((letters) => [letters, letters.toReversed()])) {
    line.forEach((letter, index) => {
      if (isBlank(letter))
        letter.marks = letter.marks.filter((mark) => !EMPHASES.includes(mark) || line[index - 1]?.marks.includes(mark));
    });
  }
  const isFilled = (line: Letter[]): boolean => line.length > 0;
  return trimmed.slice(trimmed.findIndex(isFilled) >>> 0, trimmed.findLastIndex(isFilled) + 1);
}

export const fenceFor = (text: string, least: number): string =>
  '`'.repeat(Math.max(least, ...(text.match(/`+/g) ?? []).map((run) => run.length + 1)));

function codeSpan(text: string): string {
  const space = /^`|`$|^ .*[^ ].* $/.test(text) ? ' ' : '';
  return fenceFor(text, 1) + space + text + space + fenceFor(text, 1);
}

const escaped = (text: string): string =>
  text.replace(/[\\*[\]<`~]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|!$/gu, '\\$&');

const entity = (sign: string): string => `&#${sign.codePointAt(0)};`;

/**
 * Beside a letter, `*` may be no emphasis, as in `**Note:**text`. `isCareful` writes such a neighbour as its number,
 * which always works but reads badly.
 */
function lineOf(letters: Letter[], isCareful: boolean): string {
  const signs: Record<string, string> = { bold: '**', italic: isCareful ? '_' : '*', strike: '~~' };
  const closing = (mark: string): string =>
    signs[mark] ?? `](${mark.slice('link:'.length).replace(/[()]|&(?=#?\w+;)/g, '\\$&')})`;
  const reach = (mark: string, from: number): number => {
    let end = from;
    while (letters[end]?.marks.includes(mark)) end++;
    return end + (isLink(mark) ? 0.5 : 0);
  };
  const isAlike = (a?: Letter, b?: Letter): boolean => (a?.marks.join() ?? '') === (b?.marks.join() ?? '');

  const open: string[] = [];
  let written = '';
  let plain = '';
  const put = (markup: string): void => {
    if (!markup) return;
    written += escaped(plain) + markup;
    plain = '';
  };
  [...letters, { text: '', marks: [] } as Letter].forEach((letter, index) => {
    const ended = open.findIndex((mark) => !letter.marks.includes(mark));
    if (ended >= 0) put(open.splice(ended).reverse().map(closing).join(''));
    const begun = letter.marks.filter((mark) => !open.includes(mark)).sort((a, b) => reach(b, index) - reach(a, index));
    open.push(...begun);
    put(begun.map((mark) => signs[mark] ?? '[').join(''));
    const isAtEdge = !isAlike(letter, letters[index - 1]) || !isAlike(letter, letters[index + 1]);
    if (letter.isCode) put(codeSpan(letter.text));
    else if (isCareful && isAtEdge && letter.text) put(entity(letter.text));
    else plain += letter.text;
  });
  return (written + escaped(plain).replace(/\\!$/, '!'))
    .replace(/^[#>+=|:-]/, '\\$&')
    .replace(/^(\d+)([.)])(?=\s|$)/, '$1\\$2');
}

function joined(lines: string[]): string {
  return lines.map((line, index) => (index === lines.length - 1 ? line : line ? `${line}  ` : '\\')).join('\n');
}

/** What a paragraph says, however its marks are nested. */
export const meaningOf = (content: JSONContent[] = []): string => JSON.stringify(lettersOf(content));

export function paragraphOf(content: JSONContent[] = []): string {
  const lines = lettersOf(content);
  const usual = joined(lines.map((line) => lineOf(line, false)));
  if (lines.flat().every(({ marks }) => marks.length === 0)) return usual;
  const isRight = meaningOf(documentOf(usual)?.content?.[0]?.content) === JSON.stringify(lines);
  return isRight ? usual : joined(lines.map((line) => lineOf(line, true)));
}
