import { useEffect, useState, type ReactNode } from 'react';
import { decoderFor } from '../../../contract/decoding';
import { ENCODING_NAMES, ENCODINGS, type Encoding } from '../../../contract/sheet/encodings';
import { language, t } from '../../i18n';

const EXCERPT_BYTES = 80;
const BYTES_BEFORE = 20;

/** Every encoding but UTF-8, with the one that the reader's own Windows saves in first. */
export function otherEncodings(): Encoding[] {
  const usual: Encoding = language.get() === 'ru' ? 'windows-1251' : 'windows-1252';
  return [usual, ...ENCODING_NAMES.filter((name) => name !== usual && name !== 'utf-8')];
}

export const encodingLabel = (name: Encoding): string =>
  `${name.toUpperCase().replace('WINDOWS', 'Windows')} (${t(`IMPORT.SCRIPT.${ENCODINGS[name]}`)})`;

/** The first stretch beyond ASCII, which is where encodings differ. */
async function excerptOf(file: File): Promise<Uint8Array> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const first = Math.max(
    0,
    bytes.findIndex((byte) => byte > 0x7f),
  );
  const start = Math.max(first - BYTES_BEFORE, bytes.lastIndexOf(0x0a, first) + 1);
  return bytes.slice(start, start + EXCERPT_BYTES);
}

/** Nothing if the bytes are no text in that encoding. */
function readAs(excerpt: Uint8Array, encoding: Encoding): string | undefined {
  try {
    const text = decoderFor(encoding)(excerpt).replace(/[\t\r\n]+/g, ' ');
    return /\p{Cc}/u.test(text) ? undefined : text;
  } catch {
    return undefined;
  }
}

interface ImportEncodingsProps {
  file: File;
  chosen?: string;
  disabled?: boolean;
  onChoose(encoding: Encoding): void;
}

/** A piece of the file in each encoding that it could be in, so that a person can pick the one that reads right. */
export function ImportEncodings({ file, chosen, disabled, onChoose }: ImportEncodingsProps): ReactNode {
  const [read, setRead] = useState<{ file: File; excerpt: Uint8Array }>();
  useEffect(() => {
    // A file that can no longer be read fails in the upload as well, which says so.
    excerptOf(file).then(
      (excerpt) => setRead({ file, excerpt }),
      () => setRead(undefined),
    );
  }, [file]);
  if (read?.file !== file) return null;
  const readings = otherEncodings()
    .map((name) => ({ name, text: readAs(read.excerpt, name) }))
    .filter(({ text }) => text !== undefined);
  if (readings.length === 0) return null;
  return (
    <fieldset className="encodings" disabled={disabled}>
      <legend>{t('IMPORT.READINGS')}</legend>
      <div className="panel">
        {readings.map(({ name, text }) => (
          <label key={name}>
            <input type="radio" name="reading" checked={name === chosen} onChange={() => onChoose(name)} />
            <bdi>{text}</bdi> <small className="muted">{encodingLabel(name)}</small>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
