/** `theirs`, with what was added and removed on the way from `read` to `mine`. */
export function mergeLinks(read: number[], mine: number[], theirs: number[]): number[] {
  const [wasRead, isMine, isTheirs] = [new Set(read), new Set(mine), new Set(theirs)];
  const kept = mine.filter((id) => isTheirs.has(id) || !wasRead.has(id));
  return [...kept, ...theirs.filter((id) => !wasRead.has(id) && !isMine.has(id))];
}
