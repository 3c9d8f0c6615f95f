import { lazy } from 'react';
import type { KindName } from '../../../contract/catalog';
import { boolean, enumeration } from './choice';
import { date, dateTime } from './date';
import { file, image, video } from './file';
import { editor, type Editor } from './kind';
import { textList } from './list';
import { reference, references } from './reference';
import { email, json, longText, number, text, url } from './text';
import { asText } from './text-field';

const phone = editor<string>({
  Input: lazy(async () => ({ default: (await import('./PhoneInput')).PhoneInput })),
  toDraft: asText,
  fromDraft: (draft) => draft,
  Filter: text.Filter,
});

export const editors: Record<KindName, Editor<unknown>> = {
  text,
  longText,
  integer: number,
  number,
  boolean,
  enum: enumeration,
  date,
  dateTime,
  email,
  phone,
  ipv4: text,
  url,
  textList,
  json,
  reference,
  references,
  image,
  video,
  file,
  audio: file,
  files: json,
  markdown: longText,
  time: text,
  duration: text,
  uuid: text,
  currency: text,
  money: json,
  group: json,
  list: json,
  enumList: json,
};
