import type { Field } from '../../../contract/catalog';
import { AUDIO_TYPES, IMAGE_TYPES, M4V, VIDEO_ACCEPT } from '../../../contract/kinds/file';

const AUDIO_ENDINGS = ['.mp3', '.m4a', '.aac', '.ogg', '.oga', '.opus', '.webm', '.weba', '.wav', '.flac'];

/** For a file input's `accept`. */
export function acceptOf({ kind, mediaType }: Field): string | undefined {
  if (kind === 'audio') return [...AUDIO_TYPES, ...AUDIO_ENDINGS].join();
  if (kind === 'image') return IMAGE_TYPES.join();
  if (kind === 'video') return VIDEO_ACCEPT;
  return mediaType === 'application/zip' ? '.zip' : mediaType;
}

function typeFor({ kind, mediaType }: Field, { name, type }: File): string {
  if (kind === 'file') return mediaType ?? type;
  if (kind === 'video') return type === '' && /\.m4v$/i.test(name) ? M4V : type;
  const isSound = kind === 'audio' && AUDIO_ENDINGS.some((ending) => name.toLowerCase().endsWith(ending));
  return isSound && !AUDIO_TYPES.includes(type) ? 'audio/mpeg' : type;
}

/** Systems disagree on a file's type, so a likely one is labelled as the field expects. The server judges its content. */
export const labelledFor = (field: Field, file: File): File =>
  new File([file], file.name, { type: typeFor(field, file), lastModified: file.lastModified });
