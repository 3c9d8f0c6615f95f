import { Button } from '@mui/material';
import { useRef, type ReactNode } from 'react';
import type { Field } from '../../../../contract/catalog';
import type { FileInfo } from '../../../../contract/kinds/file';
import { t } from '../../../i18n';
import { formatBytes } from '../../../i18n/format';
import { HiddenFileInput } from '../../../ui/HiddenFileInput';
import { useObjectUrl } from '../../../ui/use-object-url';
import { acceptOf, labelledFor } from '../file-types';
import type { InputProps, Shown } from '../kind';
import type { FileDraft } from './editors';
import { ItemButtons, useItemActions } from './ItemButtons';
import { PartsFrame } from './PartsFrame';

/** A URL is signed anew from time to time. */
const pathOf = (url: unknown): string => String(url).split('?')[0] as string;

function infoAt({ name }: Field, url: string, records: (Shown | undefined)[]): FileInfo | undefined {
  return records
    .flatMap((record) => {
      const index = [record?.[name]].flat().findIndex((held) => pathOf(held) === pathOf(url));
      return (record?.[`${name}Info`] as FileInfo[] | null | undefined)?.[index] ?? [];
    })
    .at(0);
}

const keys = new WeakMap<File, number>();
let lastKey = 0;

function keyOf(file: File | string): string | number | undefined {
  if (typeof file === 'string') return pathOf(file);
  if (!keys.has(file)) keys.set(file, ++lastKey);
  return keys.get(file);
}

function Preview({ item, file, name }: { item: Field; file: File | string; name: string }): ReactNode {
  const url = useObjectUrl(file) ?? undefined;
  if (item.kind === 'audio') return <audio controls preload="none" src={url} aria-label={name} />;
  return item.kind === 'image' && <img className="thumbnail" src={url} alt="" />;
}

export default function FilesInput(props: InputProps<FileDraft>): ReactNode {
  const { field, value: files, record, original, onChange, disabled } = props;
  const item = field.item as Field;
  const input = useRef<HTMLInputElement>(null);
  const { status, ...actions } = useItemActions(files, onChange);
  return (
    <PartsFrame {...props} className="list">
      {files.length > 0 && (
        <ol>
          {files.map((file, index) => {
            const info = file instanceof File ? file : infoAt(field, file, [record, original]);
            const name = info?.name ?? String(index + 1);
            const smallUrl = info && 'thumbnail' in info ? info.thumbnail : undefined;
            return (
              <li key={keyOf(file)}>
                <div className="chosen-file">
                  <Preview item={item} file={smallUrl ?? file} name={name} />
                  <span>
                    {name} {info && <small className="muted">({formatBytes(info.size)})</small>}
                  </span>
                </div>
                <ItemButtons {...{ ...actions, name, index, disabled }} isLast={index === files.length - 1} />
              </li>
            );
          })}
        </ol>
      )}
      <div className="list-foot">
        <Button
          variant="outlined"
          size="small"
          disabled={disabled || files.length >= (field.maxItems ?? Infinity)}
          onClick={() => input.current?.click()}
        >
          {t('FIELD.ADD_FILES')}
        </Button>
        {status}
      </div>
      <HiddenFileInput
        ref={input}
        multiple
        name={field.name}
        accept={acceptOf(item)}
        onPick={(picked) => onChange([...files, ...picked.map((chosen) => labelledFor(item, chosen))])}
      />
    </PartsFrame>
  );
}
