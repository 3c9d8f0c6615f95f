/** What a screen shows only after a click or an event. `deferred.tsx` loads it. */
export { Alert, Dialog, Drawer, Menu, Popover, Snackbar } from '@mui/material';
export { Modal } from './Modal';
