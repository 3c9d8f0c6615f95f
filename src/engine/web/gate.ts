/** `haven-console/gate`: the parts that a screen before sign-in may use. None of them loads MUI or react-admin. */
export * from '../contract';
export { startConsole } from './app/start';
export { ApiError, hasStatus } from './data/api-error';
export { currentPath, hrefOf } from './data/base-path';
export { serverNow } from './data/clock';
export { config } from './data/config';
export { isObject, recordIn } from './data/envelope';
export { errorTexts, issueText, toastError } from './data/errors';
export { fetchFile } from './data/fetch-file';
export { idleSecondsLeft, noteActivity } from './data/idle';
export { forgetKept, hasKept, keptFor, type Kept } from './data/kept-for-account';
export { adoptLogin, endLogin, renewSession, signOutOf } from './data/logins';
export { product } from './data/product';
export {
  accounts,
  endSession,
  isExpired,
  noteFreshToken,
  purgeExpired,
  session,
  storedTokenOf,
  type Session,
} from './data/session';
export { ANONYMOUS, call, endpoint, send, withToken } from './data/transport';
export { useAction } from './data/use-action';
export { connectNow, isConnected, isLost, OPENED, useSocketMessage } from './features/socket/connection';
export { GateCrop } from './gate/GateCrop';
export { GateField } from './gate/GateField';
export { GateLayout } from './gate/GateLayout';
export { adoptLanguage } from './gate/language';
export { go, queryValue, takeRememberedAddress } from './gate/navigation';
export * from './gate/page';
export { useGateForm, type Bound, type Check, type GateForm } from './gate/use-gate-form';
export { chooseLanguage, hasMessage, labelOf, language, t, type Arguments } from './i18n';
export { formatDate, formatDay, formatMinute, formatNumber, formatSecond } from './i18n/format';
export { merged, type Messages, type Translation } from './i18n/translation';
export { Badge } from './ui/Badge';
export { CopyButton } from './ui/CopyButton';
export { Glyph } from './ui/Glyph';
export { Loader } from './ui/Loader';
export { copyText } from './ui/clipboard';
export { choose, confirm, type Question } from './ui/confirm';
export { mayBeImage } from './ui/image-file';
export { preferredMode, showMode } from './ui/palette';
export { countryChoices, internationalNumber, type CountryCode } from './ui/phone-numbers';
export { saveFile } from './ui/save-file';
export { signal, useSignal } from './ui/signal';
export { toast, toasts } from './ui/toast';
export { mayLeave, useGuardedClose, useUnsavedGuard } from './ui/unsaved';
export { useDebounced } from './ui/use-debounced';
export { useObjectUrl } from './ui/use-object-url';
