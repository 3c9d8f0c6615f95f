import { createElement, lazy } from 'react';
import type { KindName } from '../../../contract/catalog';
import { AmountBesideCurrency } from './AmountInput';
import { boolean, enumeration } from './choice';
import { date, dateTime } from './date';
import { enumList } from './enum-list';
import { audio, file, image, video } from './file';
import { editor, type Editor } from './kind';
import { textList } from './list';
import { money } from './money';
import { partEditors } from './parts/editors';
import { reference, references } from './reference';
import { email, json, longText, number, text, url } from './text';
import { asText } from './text-field';
import { duration, time } from './time';

const phone = editor<string>({
  Input: lazy(async () => ({ default: (await import('./PhoneInput')).PhoneInput })),
  toDraft: asText,
  fromDraft: (draft) => draft,
  Filter: text.Filter,
});

const markdown = editor<string>({
  Input: lazy(() => import('./markdown/MarkdownInput')),
  toDraft: asText,
  fromDraft: (draft) => draft,
  Filter: text.Filter,
});

const integer: Editor<unknown> = {
  ...number,
  Input: (props) =>
    createElement(props.field.currencyField ? (AmountBesideCurrency as typeof number.Input) : number.Input, props),
};

export const editors: Record<KindName, Editor<unknown>> = {
  text,
  longText,
  integer,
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
  audio,
  markdown,
  time,
  duration,
  uuid: text,
  currency: text,
  money,
  enumList,
  ...partEditors(({ kind }) => editors[kind]),
};
