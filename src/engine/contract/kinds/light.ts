import type { KindName } from '../catalog';
import { email, ipv4, url, uuid } from './address';
import { boolean, enumeration } from './choice';
import { compositeKinds } from './composite';
import { date, dateTime } from './date';
import { audio, file, image, video } from './file';
import { json } from './json';
import type { Kind } from './kind';
import { textList } from './list';
import { currency, money } from './money';
import { integer, number } from './number';
import { reference, references } from './reference';
import { longText, markdown, text } from './text';
import { duration, time } from './time';

/** Every kind but the phone, whose numbering plans the browser loads only for a form that has one. */
export const lightKinds: Record<Exclude<KindName, 'phone'>, Kind> = {
  text,
  longText,
  markdown,
  integer,
  number,
  boolean,
  enum: enumeration,
  date,
  dateTime,
  time,
  duration,
  money,
  currency,
  uuid,
  email,
  ipv4,
  url,
  textList,
  json,
  reference,
  references,
  image,
  video,
  audio,
  file,
  ...compositeKinds((name) => (name === 'phone' ? text : lightKinds[name])),
};
