import CodeIcon from '@mui/icons-material/Code';
import BoldIcon from '@mui/icons-material/FormatBold';
import ItalicIcon from '@mui/icons-material/FormatItalic';
import BulletsIcon from '@mui/icons-material/FormatListBulleted';
import NumbersIcon from '@mui/icons-material/FormatListNumbered';
import QuoteIcon from '@mui/icons-material/FormatQuote';
import LinkIcon from '@mui/icons-material/Link';
import StrikeIcon from '@mui/icons-material/StrikethroughS';
import { useEditorState, type ChainedCommands, type Editor } from '@tiptap/react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { t } from '../../../i18n';
import { LinkRow } from './LinkRow';

interface Tool {
  label: string;
  icon: ReactNode;
  /** The mark or node that it sets. */
  sets: [string, object?];
  toggle?(chain: ChainedCommands): ChainedCommands;
}

const heading = (label: string, level: 2 | 3): Tool => ({
  label,
  icon: <b aria-hidden>H{level}</b>,
  sets: ['heading', { level }],
  toggle: (chain) => chain.toggleHeading({ level }),
});

const TOOLS: Tool[] = [
  { label: 'MARKDOWN.BOLD', icon: <BoldIcon />, sets: ['bold'], toggle: (chain) => chain.toggleBold() },
  { label: 'MARKDOWN.ITALIC', icon: <ItalicIcon />, sets: ['italic'], toggle: (chain) => chain.toggleItalic() },
  { label: 'MARKDOWN.STRIKE', icon: <StrikeIcon />, sets: ['strike'], toggle: (chain) => chain.toggleStrike() },
  heading('MARKDOWN.HEADING', 2),
  heading('MARKDOWN.SUBHEADING', 3),
  {
    label: 'MARKDOWN.BULLETS',
    icon: <BulletsIcon />,
    sets: ['bulletList'],
    toggle: (chain) => chain.toggleBulletList(),
  },
  {
    label: 'MARKDOWN.NUMBERS',
    icon: <NumbersIcon />,
    sets: ['orderedList'],
    toggle: (chain) => chain.toggleOrderedList(),
  },
  { label: 'MARKDOWN.QUOTE', icon: <QuoteIcon />, sets: ['blockquote'], toggle: (chain) => chain.toggleBlockquote() },
  { label: 'MARKDOWN.CODE', icon: <CodeIcon />, sets: ['code'], toggle: (chain) => chain.toggleCode() },
  { label: 'MARKDOWN.LINK', icon: <LinkIcon />, sets: ['link'] },
];

/** The toolbar is one stop for Tab, and the arrow keys move within it. */
function moveFocus(event: KeyboardEvent): void {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step) return;
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + step) % buttons.length)?.focus();
}

export function Toolbar({ editor }: { editor: Editor }): ReactNode {
  const [isLinking, setLinking] = useState(false);
  const active = useEditorState({ editor, selector: () => TOOLS.map(({ sets }) => editor.isActive(...sets)) });
  return (
    <>
      <div role="toolbar" aria-label={t('MARKDOWN.TOOLBAR')} onKeyDown={moveFocus}>
        {TOOLS.map(({ label, icon, toggle }, index) => (
          <button
            key={label}
            type="button"
            className="icon-button"
            title={t(label)}
            aria-label={t(label)}
            aria-pressed={active[index]}
            tabIndex={index === 0 ? 0 : -1}
            // The text keeps the focus and its selection.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => (toggle ? toggle(editor.chain().focus()).run() : setLinking(!isLinking))}
          >
            {icon}
          </button>
        ))}
      </div>
      {isLinking && <LinkRow editor={editor} onDone={() => setLinking(false)} />}
    </>
  );
}
