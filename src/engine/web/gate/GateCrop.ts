import { lazy } from 'react';

/** The crop dialog for a screen before sign-in. It needs MUI, so it loads only once a picture is chosen. */
export const GateCrop = lazy(() => import('./ThemedCrop'));
