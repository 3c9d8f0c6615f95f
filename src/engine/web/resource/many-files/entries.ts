/** One file on its way to becoming a row. */
import type { Field } from '../../../contract/catalog';
import { checkAs } from '../../../contract/kinds/kind';
import { lightKinds } from '../../../contract/kinds/light';
import { ApiError } from '../../data/api-error';
import { t } from '../../i18n';
import { uncropped } from '../../ui/crop';
import { mayBeImage, whyUnreadable } from '../../ui/image-file';
import { labelledFor } from '../kinds/file-types';
import type { Intake } from './intake';

export interface Entry {
  /** Its place among the files that were added. */
  key: number;
  file: File;
  /** Absent if no field takes such a file. */
  field?: Field;
  title: string;
  cropped?: File;
  state: 'new' | 'waiting' | 'sending' | 'done' | 'failed' | 'removed';
  problem?: string;
}

/** `calm_sea.jpg` gives "calm sea". */
export function titleFrom(name: string, maxLength = Infinity): string {
  const words = name
    .replace(/(?<=.)\.\w{1,5}$/, '')
    .replace(/[_\s\p{Cc}]+/gu, ' ')
    .trim();
  // macOS keeps the marks of letters apart in file names.
  return [...(words || name).normalize('NFC')].slice(0, maxLength).join('').trim();
}

const takes = (field: Field, file: File): boolean =>
  field.kind === 'image' ? mayBeImage(file) : labelledFor(field, file).type.startsWith(`${field.kind}/`);

export function entryOf({ media, title }: Intake, file: File, key: number): Entry {
  const field = media.find((one) => takes(one, file));
  const entry = { key, file, field, title: titleFrom(file.name, title?.maxLength) };
  if (field) return { ...entry, state: 'new' };
  const kinds = [...new Set(media.map(({ kind }) => t(`FILES.KIND.${kind}`)))].join(', ');
  return { ...entry, state: 'failed', problem: t('FILES.WRONG_TYPE', { kinds }) };
}

/** The file as it is sent. What the server would refuse is refused here, before it has travelled. */
export async function fileToSend({ file, cropped }: Entry, field: Field): Promise<File> {
  const ready =
    field.kind === 'image'
      ? await uncropped(cropped ?? file, field.maxBytes ?? 0).catch(async () => {
          throw new ApiError(400, [{ msg: await whyUnreadable(file) }]);
        })
      : labelledFor(field, file);
  const checked = checkAs(lightKinds[field.kind as 'image'], field, ready);
  if ('issue' in checked) throw new ApiError(400, [checked.issue]);
  return ready;
}
