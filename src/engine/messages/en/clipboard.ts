export default {
  'CLIPBOARD.COPY': 'Copy: %{name}',
  'CLIPBOARD.COPIED': 'Copied to the clipboard',
  'CLIPBOARD.REFUSED': 'The browser did not allow copying',
};
