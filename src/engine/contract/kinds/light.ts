import type { KindName } from '../catalog';
import { email, ipv4, url } from './address';
import { boolean, enumeration } from './choice';
import { date, dateTime } from './date';
import { file, image, video } from './file';
import { json } from './json';
import type { Kind } from './kind';
import { textList } from './list';
import { integer, number } from './number';
import { reference, references } from './reference';
import { longText, text } from './text';

/** Every kind but the phone, whose numbering plans the browser loads only for a form that has one. */
export const lightKinds: Record<Exclude<KindName, 'phone'>, Kind> = {
  text,
  longText,
  integer,
  number,
  boolean,
  enum: enumeration,
  date,
  dateTime,
  email,
  ipv4,
  url,
  textList,
  json,
  reference,
  references,
  image,
  video,
  file,
};
