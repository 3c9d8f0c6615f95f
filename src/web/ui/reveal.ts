/** A ref that scrolls its element into view, no further than it takes. */
export const reveal = (element: HTMLElement | null): void =>
  void element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
