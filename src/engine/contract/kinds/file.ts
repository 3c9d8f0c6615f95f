import type { Field } from '../catalog';
import { refuse, type Kind } from './kind';

export const IMAGE_TYPES = ['image/jpeg', 'image/png', 'image/webp', 'image/gif'];
export const VIDEO_TYPES = ['video/mp4', 'video/webm'];
export const AUDIO_TYPES = [
  'audio/mpeg',
  'audio/mp4',
  'audio/aac',
  'audio/ogg',
  'audio/webm',
  'audio/wav',
  'audio/flac',
];

/** An MP4 as Apple's programs and HandBrake write it. */
export const M4V = 'video/x-m4v';

/** For a file input's `accept`. */
export const VIDEO_ACCEPT = [...VIDEO_TYPES, M4V, '.m4v'].join();

/** An iPhone's photo. Windows gives such a file no type, so its name counts too. */
export const isHeic = ({ type, name = '' }: { type: string; name?: string }): boolean =>
  /^image\/hei[cf]/.test(type) || (!type.startsWith('image/') && /\.hei[cf]$/i.test(name));

/** What a read record says about a file, beside its URL. */
export interface FileInfo {
  name: string;
  type: string;
  size: number;
  sha256: string;
  thumbnail?: string;
}

function upload(wrongType: (type: string, field: Field) => string | undefined, tooLarge: string): Kind {
  return {
    column: 'text',
    check(value, field) {
      const { size, type } = Object(value) as Partial<FileInfo>;
      if (typeof size !== 'number' || typeof type !== 'string') return refuse('NOT_A_FILE');
      const { maxBytes = 0, mediaType = '' } = field;
      if (size > maxBytes) return refuse(tooLarge, { megabytes: Math.round(maxBytes / 100_000) / 10 });
      if (size === 0) return refuse('EMPTY_FILE');
      const message = wrongType(type, field);
      return message ? refuse(message, { type: mediaType }) : { value };
    },
  };
}

export const image = upload((type) => {
  if (isHeic({ type })) return 'HEIC_IMAGE';
  return IMAGE_TYPES.includes(type) ? undefined : 'NOT_AN_IMAGE';
}, 'IMAGE_TOO_LARGE');

export const video = upload(
  (type) => (VIDEO_TYPES.includes(type) || type === M4V ? undefined : 'NOT_A_VIDEO'),
  'FILE_TOO_LARGE',
);

export const audio = upload((type) => (AUDIO_TYPES.includes(type) ? undefined : 'NOT_A_SOUND'), 'FILE_TOO_LARGE');

export const file = upload((type, { mediaType }) => {
  if (!mediaType || mediaType === type) return undefined;
  return mediaType === 'application/zip' ? 'NOT_A_ZIP' : 'WRONG_FILE_TYPE';
}, 'FILE_TOO_LARGE');
