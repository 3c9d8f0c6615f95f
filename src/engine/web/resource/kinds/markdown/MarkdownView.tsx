import { createElement, Fragment, type ReactNode } from 'react';
import './markdown.css';
import { attributeOf, isSafeLink, parser, treeOf, type Branch } from './parser';

function linkTo(address: string, content: ReactNode): ReactNode {
  return isSafeLink(address) ? (
    <a href={address} target="_blank" rel="noreferrer">
      {content}
    </a>
  ) : (
    <>
      {content} ({address})
    </>
  );
}

const shownAll = (branches: Branch[]): ReactNode => createElement(Fragment, null, ...branches.map(shown));

function shown({ token, children }: Branch): ReactNode {
  switch (token.type) {
    case 'softbreak':
    case 'hardbreak':
      return <br />;
    case 'hr':
      return <hr />;
    case 'code_inline':
      return <code>{token.content}</code>;
    case 'fence':
    case 'code_block':
      return <pre>{token.content}</pre>;
    case 'link_open':
      return linkTo(attributeOf(token, 'href'), shownAll(children));
    // Fetching it would tell another site who reads this record.
    case 'image':
      return linkTo(attributeOf(token, 'src'), token.content || attributeOf(token, 'src'));
    case 'ordered_list_open':
      return <ol start={Number(attributeOf(token, 'start') || 1)}>{shownAll(children)}</ol>;
    default:
      return token.nesting > 0 ? createElement(token.tag, null, shownAll(children)) : token.content;
  }
}

/** Made of elements and never of HTML text, so nothing in it can run. */
export default function MarkdownView({ text }: { text: string }): ReactNode {
  return <div className="formatted">{shownAll(treeOf(parser.parse(text, {})))}</div>;
}
