import { getSignUpUrl } from 'haven-console/client';
import {
  call,
  checkText,
  DEFAULT_ITERATIONS,
  go,
  hasStatus,
  internationalNumber,
  language,
  phone,
  session,
  t,
  toast,
  useGateForm,
  type Check,
  type CountryCode,
  type GateForm,
} from 'haven-console/gate';
import { ROLE } from 'haven-console/roles';
import { useState, type SyntheticEvent } from 'react';
import type { LiveLink } from '../links/WithLink';
import { confirmation, email, newPassword } from '../session/checks';
import { gateway, gatewaySearch } from '../session/gateway';
import { travelling } from '../session/sign-in';

type Name = 'firstName' | 'lastName' | 'email' | 'country' | 'phoneNumber' | 'roleId' | 'password' | 'confirmPassword';
type Values = Record<Name, string>;

export interface SignupForm extends GateForm<Name> {
  avatar?: File;
  setAvatar(avatar?: File): void;
}

const name =
  (missing: string): Check =>
  (value) => {
    if (!value.trim()) return missing;
    return 'value' in checkText(value, {}) && /\p{L}/u.test(value) ? undefined : 'VALIDATION.INVALID_NAME';
  };

const numberIn = ({ phoneNumber, country }: Values): string =>
  internationalNumber(phoneNumber.trim(), country as CountryCode).replaceAll(' ', '');

const phoneNumber: Check<Name> = (value, values) => {
  if (!value.trim()) return undefined;
  if (!/\d/.test(value)) return 'VALIDATION.REQ_PHONE_NUMBER';
  const field = { name: 'phoneNumber', kind: 'phone', label: { en: '', ru: '' } } as const;
  return 'value' in phone.check(numberIn(values), field) ? undefined : 'VALIDATION.INVALID_PHONE';
};

const CHECKS: Record<Name, Check<Name>> = {
  firstName: name('VALIDATION.REQ_FNAME'),
  lastName: name('VALIDATION.REQ_LNAME'),
  email: email('VALIDATION.REQ_EMAIL'),
  country: () => undefined,
  phoneNumber,
  roleId: () => undefined,
  password: newPassword,
  confirmPassword: confirmation,
};

function send(values: Values, avatar: File | undefined, invitation: LiveLink | undefined): Promise<unknown> {
  const { sso, redirect_uri, portal } = gateway();
  const person = {
    firstName: values.firstName.trim(),
    lastName: values.lastName.trim(),
    email: values.email.trim(),
    phoneNumber: numberIn(values),
    roleId: Number(values.roleId),
    password: travelling(values.email, values.password),
    iterationCount: DEFAULT_ITERATIONS,
    language: language.get(),
    avatar,
    ...(invitation && { linktoken: invitation.token, link: location.href }),
  };
  // The generated client sends JSON, which cannot hold the picture.
  const body = new FormData();
  for (const [part, value] of Object.entries(person))
    if (value) body.append(part, value instanceof File ? value : String(value));
  const sent = call(getSignUpUrl({ sso, redirect_uri, portal }), { method: 'POST', body, anonymous: true });
  return invitation?.spend(sent) ?? sent;
}

export function useSignup(invitation?: LiveLink): SignupForm {
  const [avatar, setAvatar] = useState<File>();
  const submit = async (values: Values): Promise<void> => {
    try {
      await send(values, avatar, invitation);
    } catch (error) {
      if (!hasStatus(error, 0)) throw error;
      return toast('error', t('TOASTER.USER_C_FAIL'));
    }
    toast('success', t('API.USER_CREATED'));
    sessionStorage.setItem('signupRole', values.roleId);
    go((session.get() ? '/login' : '/') + gatewaySearch({ id: 'fromSignup' }));
  };
  const form = useGateForm(CHECKS, submit, { email: invitation?.email, country: 'US', roleId: String(ROLE.user) });
  const onSubmit = (event: SyntheticEvent): void => {
    if (!form.isValid) toast('error', t('TOASTER.FORM_FAIL'));
    form.onSubmit(event);
  };
  return { ...form, onSubmit, avatar, setAvatar };
}
