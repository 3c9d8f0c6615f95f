import fc from 'fast-check';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import MarkdownView from './MarkdownView';
import { documentOf } from './read';
import { editableDocument, markdownOf, outlineOf } from './write';

const sign = fc.constantFrom(...'ab1я  *_~`#>-+=|:![]()<&;\\.😊\t\u00a0', '&amp;', '<b>', '1. ', 'http://a.bc', '---');
const words = fc.array(sign, { minLength: 1, maxLength: 5 }).map((signs) => signs.join(''));
const link = { type: 'link', attrs: { href: 'https://example.org/a_(b)?c=d&amp;e' } };
const marks = fc.oneof(
  fc.constant([]),
  fc.subarray([{ type: 'bold' }, { type: 'italic' }, { type: 'strike' }, link]),
  fc.constant([{ type: 'code' }]),
);
const text = fc.record({ type: fc.constant('text'), text: words, marks });
const node = (type, content, attrs) => content.map((made) => ({ type, attrs, content: made }));
const seen = fc.constant({ type: 'text', text: 'x' });
const around = (part) => fc.tuple(fc.array(part, { maxLength: 4 }), seen, fc.array(part, { maxLength: 4 }));
const paragraph = node(
  'paragraph',
  around(fc.oneof({ arbitrary: text, weight: 4 }, fc.constant({ type: 'hardBreak' }))).map((parts) => parts.flat()),
);
const leaf = fc.oneof(
  paragraph,
  node(
    'heading',
    around(text).map((parts) => parts.flat()),
    { level: 2 },
  ),
  node(
    'codeBlock',
    words.map((code) => [{ type: 'text', text: `${code}\n\`\`\`\nx` }]),
    { language: null },
  ),
);
const holding = (inner) => {
  const items = fc.array(node('listItem', fc.tuple(paragraph, inner)), { minLength: 1, maxLength: 2 });
  return fc.oneof(
    leaf,
    node('blockquote', fc.tuple(inner)),
    node('bulletList', items),
    node('orderedList', items, { start: 9 }),
  );
};

test('whatever is typed and formatted in the editor reads back the same from its Markdown', () =>
  fc.assert(
    fc.property(node('doc', fc.tuple(holding(holding(leaf)), paragraph)), (document) => {
      const markdown = markdownOf(document);
      expect(outlineOf(documentOf(markdown)), markdown).toBe(outlineOf(document));
    }),
    { seed: 2030, numRuns: 400, endOnFailure: true },
  ));

test.each([
  '## Breathe\n\nIn for **four**, out for *six*. See [the guide](https://example.org/a_b).',
  '- one\n  - ***two***\n- `three`\n\n3. a\n4. b',
  '> Quiet  \n> please!\n\n***\n\n```js\nlet a;\n```',
  'snake_case, 3 > 2 & 50% (really!) and \\<b>',
])('ordinary Markdown is written back as it was: %j', (markdown) => {
  expect(markdownOf(editableDocument(markdown))).toBe(markdown);
});

test.each([
  '| a |\n| - |\n| b |',
  '![A lake](https://example.org/lake.png)',
  '[unused]: https://example.org',
  '[a](https://example.org "Title")',
  '[a](haven://lesson/4)',
  '[](https://example.org)',
  `${'> '.repeat(120)}deep`,
])('the toolbar editor is not given what it would lose: %j', (markdown) => {
  expect(editableDocument(markdown)).toBeUndefined();
});

test('HTML, scripts and pictures from elsewhere are shown as text', () => {
  const text = '<script>alert(1)</script> <img src=x onerror=alert(1)> [a](javascript:alert(1)) ![b](https://a.bc/d)';
  const html = renderToStaticMarkup(createElement(MarkdownView, { text }));
  expect(html.match(/<\w+/g)).toEqual(['<div', '<p', '<a']);
  expect(html).toContain('&lt;script&gt;alert(1)&lt;/script&gt;');
  expect(html).toContain('a (javascript:alert(1)) <a href="https://a.bc/d"');
});
