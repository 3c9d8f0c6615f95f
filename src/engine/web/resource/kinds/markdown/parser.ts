import MarkdownIt from 'markdown-it';

/** HTML is not recognised, so it stays text. */
export const parser = new MarkdownIt({ html: false });

// Whoever uses a link asks `isSafeLink`. Refused here, it would turn into plain text unnoticed.
parser.validateLink = () => true;

export type Token = ReturnType<typeof parser.parse>[number];

export const isSafeLink = (address: string): boolean => /^(?:https?:\/\/|mailto:|tel:)\S+$/i.test(address);

export interface Branch {
  token: Token;
  children: Branch[];
}

/** The parser's row of opening and closing tokens, as a tree. */
export function treeOf(tokens: Token[]): Branch[] {
  const open: Branch[][] = [[]];
  for (const token of tokens) {
    if (token.nesting < 0) open.pop();
    else if (token.type === 'inline') open.at(-1)?.push(...treeOf(token.children ?? []));
    else {
      const branch = { token, children: [] };
      open.at(-1)?.push(branch);
      if (token.nesting > 0) open.push(branch.children);
    }
  }
  return open[0] ?? [];
}

export const attributeOf = (token: Token, name: string): string => String(token.attrGet(name) ?? '');
