export const UNDELIVERED_PATH = '/undelivered-messages';
