/** `haven-console/web`: all that a module's or a project's screens may use. */
export * from './gate';
export { consoleOf } from './app/Console';
export { askAndSignOut, signOut } from './data/auth-provider';
export { catalog, entityNamed, installCatalog } from './data/catalog';
export { fetchOne, formOf, recordCall } from './data/records';
export { loadRights, rights, useCan } from './data/rights';
export { ScreenLink } from './resource/ScreenLink';
export { confirmedAction } from './resource/confirmed-action';
export { customize, type Customization, type RowAction } from './resource/customize';
export { following } from './resource/follow';
export { Thumbnail } from './resource/list/Thumbnail';
export { holdSave } from './resource/form/held-saves';
export { ActionDialog } from './resource/form/ActionDialog';
export { FieldInput, inputOf } from './resource/form/FieldInput';
export { FormContent, FormFrame } from './resource/form/FormFrame';
export { LinksDialog } from './resource/form/LinksDialog';
export { RecordDetails } from './resource/form/RecordDetails';
export {
  draftOf,
  formValueOf,
  formValuesOf,
  isSameValue,
  valueOf,
  valuesToSend,
  type FormValues,
} from './resource/form/drafts';
export { fileField } from './resource/form/file-field';
export { useActionForm } from './resource/form/use-action-form';
export { showFailure, useSubmit } from './resource/form/use-submit';
export { formatMoney } from './i18n/measures';
export { AmountInput } from './resource/kinds/AmountInput';
export { PhoneInput } from './resource/kinds/PhoneInput';
export { showValue } from './resource/kinds/cells';
export { choiceList } from './resource/kinds/choice-list';
export { editors } from './resource/kinds/editors';
export { rangeFilter } from './resource/kinds/filters';
export type { CellProps, Editor, FilterProps, InputProps, Shown } from './resource/kinds/kind';
export { ReferencePicker, ReferencesPicker } from './resource/kinds/reference';
export { frameOf } from './resource/kinds/text-field';
export { autocompleteTexts, useChoices } from './resource/kinds/use-choices';
export { DialogButton } from './resource/list/DialogButton';
export { useListParameters } from './resource/list/use-list-parameters';
export { askIfPast } from './resource/past-expiry';
export { cellOf, useScreen } from './resource/screen';
export { UsedBy } from './resource/usage/UsedBy';
export { useRefresh } from './resource/use-refresh';
export * from './shell/feature';
export { NotFound } from './ui/DeadEnd';
export { EmptyState, LoadFailure } from './ui/EmptyState';
export { FormActions } from './ui/FormActions';
export { deferred } from './ui/deferred';
export { HiddenFileInput } from './ui/HiddenFileInput';
export { Modal } from './ui/Modal';
export { PageHeader } from './ui/PageHeader';
