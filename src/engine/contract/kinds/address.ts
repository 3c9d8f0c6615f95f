import type { Kind } from './kind';
import { formattedText } from './text';

const EMAIL =
  /^[\p{L}\p{N}.!#$%&'*+/=?^_`{|}~-]+@(?:[\p{L}\p{N}](?:[\p{L}\p{N}-]*[\p{L}\p{N}])?\.)+\p{L}[\p{L}\p{N}-]+$/u;
const OCTET = '(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)';
const IPV4 = new RegExp(`^${OCTET}(?:\\.${OCTET}){3}(?:/(?:3[0-2]|[12]?\\d))?$`);

export const isEmail = (text: string): boolean => text.length <= 255 && EMAIL.test(text);

/** Web addresses only: a `javascript:` one would run when someone follows the link. */
export const isWebUrl = (text: string): boolean => /^https?:\/\/\S+$/i.test(text) && URL.canParse(text);

export const email = formattedText(isEmail, 'EMAIL_NVALID');
export const ipv4 = formattedText((text) => IPV4.test(text), 'VALID_IP');
export const url = formattedText(isWebUrl, 'INVALID_URL');

const anyCaseUuid = formattedText((text) => /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text), 'UUID_INVALID');

export const uuid: Kind = {
  ...anyCaseUuid,
  check: (value, field) => anyCaseUuid.check(typeof value === 'string' ? value.toLowerCase() : value, field),
};
