import type { Field } from '../../contract/catalog';
import type { Issue } from '../../contract/kinds/kind';
import { fieldOfParam, stepsBelow } from '../../contract/params';
import { hasMessage, labelOf, t } from '../i18n';
import { toast } from '../ui/toast';
import { ApiError, isAbort } from './api-error';

type Wording = (args: NonNullable<Issue['args']>) => Issue['args'];

let wording: Wording = (args) => args;

/** Lets the console, which has the catalog, put the entities that an issue names into the reader's language. */
export const setIssueWording = (next: Wording): void => void (wording = next);

/** Another backend's message that has no translation is shown as it came. */
export function issueText({ msg, args = {} }: Issue): string {
  const key = [`API.${msg}`, `VALIDATION.${msg}`].find(hasMessage);
  return key ? t(key, wording(args)) : msg;
}

/** Names a part or an item of a field, as in "Question 2, Text". */
export const placeOfIssue = (field: Field, path: string[]): string =>
  stepsBelow(field, path)
    .map(({ field: { label }, number }) => [labelOf(label), number ?? []].flat().join(' '))
    .join(', ');

/** For the place beside the field that `issue.param` starts with. */
export const issueTextAt = (field: Field | undefined, issue: Issue): string =>
  [field && placeOfIssue(field, issue.param?.split('.').slice(1) ?? []), issueText(issue)].filter(Boolean).join(': ');

export function errorTexts(error: unknown): string[] {
  if (!(error instanceof ApiError)) return [t('SHELL.CRASHED')];
  // A parameter's own name means nothing to a reader, so one without a label goes unnamed.
  const named = (issue: Issue): string => {
    const field = hasMessage(`API.${issue.msg}`) ? undefined : fieldOfParam(error, issue.param);
    return field ? `${labelOf(field.label)}: ${issueTextAt(field, issue)}` : issueText(issue);
  };
  const trace = error.requestId ? ` (${t('FAULT.REQUEST_ID', { id: error.requestId })})` : '';
  return error.issues.map((issue) => named(issue) + trace);
}

export function toastError(error: unknown): void {
  if (isAbort(error)) return;
  if (!(error instanceof ApiError)) console.error(error);
  toast('error', ...errorTexts(error));
}
