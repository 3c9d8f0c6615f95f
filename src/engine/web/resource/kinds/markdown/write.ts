/** The editor's document as Markdown. */
import type { JSONContent } from '@tiptap/react';
import { documentOf } from './read';
import { fenceFor, meaningOf, paragraphOf } from './write-line';

const prefixed = (text: string, first: string, rest: string): string =>
  text
    .split('\n')
    .map((line, index) => (line ? (index === 0 ? first : rest) + line : (index === 0 ? first : rest).trimEnd()))
    .join('\n');

function listOf({ type, attrs, content = [] }: JSONContent): string {
  const items = content.map((item, index) => {
    const marker = type === 'bulletList' ? '- ' : `${Number(attrs?.start ?? 1) + index}. `;
    return prefixed(blocksOf(item.content, true), marker, ' '.repeat(marker.length));
  });
  return items.join('\n');
}

function blockOf(node: JSONContent): string {
  const { type, attrs, content = [] } = node;
  switch (type) {
    case 'heading': {
      const oneLine = content.map((part) => (part.type === 'hardBreak' ? { type: 'text', text: ' ' } : part));
      const text = paragraphOf(oneLine).replace(/(\s)(#+)$/, '$1\\$2');
      return text && `${'#'.repeat(Number(attrs?.level))} ${text}`;
    }
    case 'blockquote':
      return prefixed(blocksOf(content), '> ', '> ');
    case 'bulletList':
    case 'orderedList':
      return listOf(node);
    case 'codeBlock': {
      const text = content.map((part) => part.text).join('');
      return `${fenceFor(text, 3)}${String(attrs?.language ?? '')}\n${text}\n${fenceFor(text, 3)}`;
    }
    case 'horizontalRule':
      return '***';
    default:
      return paragraphOf(content);
  }
}

function blocksOf(nodes: JSONContent[] = [], isInItem = false): string {
  const texts = nodes.map(blockOf).filter(Boolean);
  // Only a list that starts like this may follow a line at once.
  const gapBefore = (text: string): string => (isInItem && /^(?:-|1\.) \S/.test(text) ? '\n' : '\n\n');
  return texts.map((text, index) => (index === 0 ? text : gapBefore(text) + text)).join('');
}

export const markdownOf = (document: JSONContent): string => blocksOf(document.content);

/** What a document says and how it is formatted. */
export function outlineOf({ type, attrs, content = [] }: JSONContent): string {
  if (type === 'codeBlock') return JSON.stringify([attrs?.language, content[0]?.text]);
  const inside = type === 'paragraph' || type === 'heading' ? meaningOf(content) : content.map(outlineOf).join();
  return `${type} ${String(attrs?.level ?? attrs?.start)} (${inside})`;
}

/** The document of a text that the editor would write back with the same meaning. Any other is edited as it is. */
export function editableDocument(markdown: string): JSONContent | undefined {
  const document = documentOf(markdown);
  const again = document && documentOf(markdownOf(document));
  return again && outlineOf(again) === outlineOf(document) ? document : undefined;
}
