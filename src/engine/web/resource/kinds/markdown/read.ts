/** Markdown as the editor's document. */
import type { JSONContent } from '@tiptap/react';
import { attributeOf, isSafeLink, parser, treeOf, type Branch } from './parser';

export type Mark = NonNullable<JSONContent['marks']>[number];

/** The parser drops what lies deeper than a hundred levels. */
const MAX_LEVEL = 50;

const MARKS: Record<string, string> = { strong_open: 'bold', em_open: 'italic', s_open: 'strike' };

class BeyondEditor extends Error {}

function markOf({ token }: Branch): Mark {
  const type = MARKS[token.type];
  if (type) return { type };
  const href = attributeOf(token, 'href');
  if (token.type !== 'link_open' || !isSafeLink(href) || token.attrGet('title')) throw new BeyondEditor();
  return { type: 'link', attrs: { href } };
}

function inline(branches: Branch[], marks: Mark[] = []): JSONContent[] {
  return branches.flatMap((branch): JSONContent[] => {
    const { type, content: text } = branch.token;
    if (type === 'text') return text ? [{ type: 'text', text, marks }] : [];
    if (type === 'softbreak' || type === 'hardbreak') return [{ type: 'hardBreak' }];
    // In the editor, code takes no other mark.
    if (type === 'code_inline' && marks.length === 0) return [{ type: 'text', text, marks: [{ type: 'code' }] }];
    const mark = markOf(branch);
    const content = inline(branch.children, [...marks.filter((other) => other.type !== mark.type), mark]);
    if (content.length === 0) throw new BeyondEditor();
    return content;
  });
}

const EMPTY: JSONContent = { type: 'paragraph', content: [] };

const blocks = (branches: Branch[]): JSONContent[] => (branches.length > 0 ? branches.map(block) : [EMPTY]);

function block({ token, children }: Branch): JSONContent {
  if (token.level > MAX_LEVEL) throw new BeyondEditor();
  switch (token.type) {
    case 'paragraph_open':
      return { type: 'paragraph', content: inline(children) };
    case 'heading_open':
      return { type: 'heading', attrs: { level: Number(token.tag.slice(1)) }, content: inline(children) };
    case 'blockquote_open':
      return { type: 'blockquote', content: blocks(children) };
    case 'bullet_list_open':
      return { type: 'bulletList', content: blocks(children) };
    case 'ordered_list_open':
      return {
        type: 'orderedList',
        attrs: { start: Number(attributeOf(token, 'start') || 1) },
        content: blocks(children),
      };
    case 'list_item_open': {
      const content = blocks(children);
      return { type: 'listItem', content: content[0]?.type === 'paragraph' ? content : [EMPTY, ...content] };
    }
    case 'fence':
    case 'code_block': {
      const text = token.content.replace(/\n$/, '');
      const attrs = { language: token.info.trim() || null };
      return { type: 'codeBlock', attrs, content: text ? [{ type: 'text', text }] : [] };
    }
    case 'hr':
      return { type: 'horizontalRule' };
    default:
      throw new BeyondEditor();
  }
}

/** Nothing, if the text has what the editor cannot hold, such as a table, a picture or a link's definition. */
export function documentOf(markdown: string): JSONContent | undefined {
  const found: Parameters<typeof parser.parse>[1] = {};
  const tree = treeOf(parser.parse(markdown, found));
  try {
    return found?.references ? undefined : { type: 'doc', content: blocks(tree) };
  } catch (error) {
    if (error instanceof BeyondEditor) return undefined;
    throw error;
  }
}
