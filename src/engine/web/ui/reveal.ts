/** A ref that scrolls its element into view, no further than it takes. The router's Link would call it at every render. */
export const reveal = (element: HTMLElement | null): void =>
  void element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
