export default {
  'MY_DATA.TITLE': 'My data',
  'MY_DATA.INTRO': 'All that is held about you, as one zip: a page to read, the same as JSON, and your files.',
  'MY_DATA.DOWNLOAD': 'Download my data',
  'MY_DATA.PREPARING': 'Preparing…',
  'MY_DATA.EXPIRED': 'Ask your administrator for a new link.',
};
