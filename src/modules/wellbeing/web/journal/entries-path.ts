/** The list of journal entries, narrowed to one person's. */
export const entriesPath = (userId: number): string =>
  `/journal-entries?${new URLSearchParams({ filter: JSON.stringify({ userId }) })}`;
