import { FormControl, FormHelperText, FormLabel, InputBase } from '@mui/material';
import { EditorContent, useEditor, type JSONContent } from '@tiptap/react';
import StarterKit from '@tiptap/starter-kit';
import { useEffect, useId, useMemo, useState, type ReactNode } from 'react';
import { t } from '../../../i18n';
import type { InputProps } from '../kind';
import { frameOf } from '../text-field';
import './markdown.css';
import { isSafeLink } from './parser';
import { Toolbar } from './Toolbar';
import { editableDocument, markdownOf } from './write';

/** Only what Markdown can say. */
const EXTENSIONS = [
  StarterKit.configure({ underline: false, link: { openOnClick: false, autolink: false, isAllowedUri: isSafeLink } }),
];

interface RichProps extends Pick<InputProps<string>, 'onChange' | 'onBlur' | 'disabled' | 'autoFocus'> {
  start: JSONContent;
  attributes: Record<string, string>;
}

function RichText({ start, attributes, onChange, onBlur, disabled, autoFocus }: RichProps): ReactNode {
  const editor = useEditor({
    extensions: EXTENSIONS,
    content: start,
    autofocus: autoFocus ? 'end' : false,
    editorProps: { attributes: { ...attributes, class: 'formatted', role: 'textbox', 'aria-multiline': 'true' } },
    onUpdate({ editor: changed, transaction }) {
      // The editor adds an empty last paragraph by itself. That is no edit, and must not respell the text.
      if (transaction.docChanged) onChange(markdownOf(changed.getJSON()));
    },
    onBlur: () => onBlur?.(),
  });
  useEffect(() => editor.setEditable(!disabled, false), [editor, disabled]);
  return (
    <>
      <Toolbar editor={editor} />
      <EditorContent editor={editor} className="written" />
    </>
  );
}

/** The text is rewritten only when it is edited, and only if the editor can hold all of it. */
export default function MarkdownInput(props: InputProps<string>): ReactNode {
  const { label, value, onChange, onBlur, disabled, autoFocus } = props;
  const { name, error, helperText, required } = frameOf(props);
  const id = useId();
  const [wantsSource, setWantsSource] = useState(false);
  // A value that the editor did not write, such as a colleague's, starts it anew.
  const [session, setSession] = useState({ number: 0, start: value, latest: value });
  if (value !== session.latest) setSession({ number: session.number + 1, start: value, latest: value });
  const start = useMemo(() => editableDocument(session.start), [session.start]);

  const attributes = {
    'aria-labelledby': `${id}-label`,
    'aria-describedby': `${id}-help`,
    'aria-invalid': error ? 'true' : 'false',
    'aria-required': required ? 'true' : 'false',
  } as const;
  const isSource = wantsSource || !start;
  const note = helperText ?? (!start && t('MARKDOWN.SOURCE_ONLY'));
  const switchMode = (): void => {
    setSession({ number: session.number + 1, start: value, latest: value });
    setWantsSource(!isSource);
  };
  return (
    <FormControl error={error} required={required} disabled={disabled} className="markdown-input">
      <div className="markdown-head">
        <FormLabel id={`${id}-label`} component="span" sx={{ fontSize: 14 }}>
          {label}
        </FormLabel>
        <button type="button" aria-pressed={isSource} disabled={!start} onClick={switchMode}>
          {t('MARKDOWN.SOURCE')}
        </button>
      </div>
      <div className="markdown-frame" data-invalid={error}>
        {isSource ? (
          <InputBase
            multiline
            fullWidth
            minRows={6}
            maxRows={20}
            name={name}
            value={value}
            autoFocus={autoFocus}
            inputProps={attributes}
            onBlur={onBlur}
            onChange={({ target }) => {
              setWantsSource(true);
              onChange(target.value);
            }}
          />
        ) : (
          <RichText
            key={session.number}
            {...{ start, attributes, onBlur, disabled }}
            autoFocus={autoFocus && session.number === 0}
            onChange={(latest) => {
              setSession((now) => ({ ...now, latest }));
              onChange(latest);
            }}
          />
        )}
      </div>
      <FormHelperText id={`${id}-help`}>{note}</FormHelperText>
    </FormControl>
  );
}
