/** Stand-ins for the components that no first screen shows, which keeps them out of the console's own bundle. */
import { createElement, useEffect, type ComponentType, type ReactNode } from 'react';
import { signal, useSignal } from './signal';

type Overlays = typeof import('./overlays');

const loaded = signal<Overlays | undefined>(undefined);

/** The header's closed menus set this off as soon as the shell is drawn. */
function loadOverlays(): void {
  if (!loaded.get()) import('./overlays').then(loaded.set, () => undefined);
}

function standIn<Name extends keyof Overlays>(name: Name): Overlays[Name] {
  return function Deferred(props: object): ReactNode {
    const overlays = useSignal(loaded);
    // At each render, so that a load that failed is tried again when the part is opened.
    useEffect(loadOverlays);
    return overlays && createElement(overlays[name] as ComponentType, props);
  } as Overlays[Name];
}

export const deferred: Overlays = {
  Alert: standIn('Alert'),
  Dialog: standIn('Dialog'),
  Drawer: standIn('Drawer'),
  Menu: standIn('Menu'),
  Modal: standIn('Modal'),
  Popover: standIn('Popover'),
  Snackbar: standIn('Snackbar'),
};
