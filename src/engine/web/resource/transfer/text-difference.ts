/** How much of what stays is shown on each side of a change. */
const CONTEXT = 60;

export interface MarkedText {
  lead: string;
  changed: string;
  tail: string;
}

/** Each text as what both begin with, what differs, and what both end with. A long beginning or end is cut. */
export function differenceOf(before: string, after: string): [MarkedText, MarkedText] {
  const was = [...before];
  const is = [...after];
  const shorter = Math.min(was.length, is.length);
  let start = 0;
  while (start < shorter && was[start] === is[start]) start++;
  let end = 0;
  while (end < shorter - start && was.at(-1 - end) === is.at(-1 - end)) end++;
  const lead = (start > CONTEXT ? '…' : '') + was.slice(Math.max(0, start - CONTEXT), start).join('');
  const tail = was.slice(was.length - end, was.length - end + CONTEXT).join('') + (end > CONTEXT ? '…' : '');
  const marked = (text: string[]): MarkedText => ({
    lead,
    changed: text.slice(start, text.length - end).join(''),
    tail,
  });
  return [marked(was), marked(is)];
}
