/** Has the browser save content that the page holds, or the file at a URL. */
export function saveFile(source: Blob | string, name: string): void {
  const href = source instanceof Blob ? URL.createObjectURL(source) : source;
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The download reads the address after this call has returned.
  if (source instanceof Blob) setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
