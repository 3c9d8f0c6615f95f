import { lazy, useState, type ComponentType, type ReactNode } from 'react';

export interface Preloadable<Props> {
  Component: ComponentType<Props>;
  /** A failure here is met again, and shown, when the component is needed. */
  preload(): void;
}

/** `lazy` suspends once even over code that has arrived, and React then holds the content back for up to 300 ms. */
export function preloadable<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): Preloadable<Props> {
  let loaded: ComponentType<Props> | undefined;
  const Lazy = lazy(load);
  function Component(props: Props): ReactNode {
    const [Chosen] = useState(() => loaded ?? Lazy);
    return <Chosen {...props} />;
  }
  return {
    Component,
    preload: () =>
      void load().then(
        (module) => (loaded = module.default),
        () => undefined,
      ),
  };
}
