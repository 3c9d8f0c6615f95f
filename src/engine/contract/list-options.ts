/** Names what a backend's lists take beyond paging, sorting and search, separated by commas. */
export const LIST_OPTIONS_HEADER = 'accept-list-options';

/**
 * `count` is `size=0` for the total alone, and `contains` is `<field>_contains`. `filters` is all other filters, among
 * them `_ne`, `_empty`, `_between` and `match=any`. `bulk` is an action on all the rows that match, and `content` is
 * translations, order and drafts.
 */
export const LIST_OPTIONS = ['count', 'contains', 'filters', 'bulk', 'content'] as const;

export type ListOption = (typeof LIST_OPTIONS)[number];

/** The most rows that one call of `<list path>/batch` takes. */
export const MAX_BATCH_ROWS = 1000;
