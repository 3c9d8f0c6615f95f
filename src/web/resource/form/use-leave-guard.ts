export { useUnsavedGuard as useLeaveGuard } from '../../ui/unsaved';
