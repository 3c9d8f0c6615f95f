import { ApiError, endpoint, isWebUrl, saveFile, session, type Entity, type Records } from 'haven-console/gate';

/** A signed URL lets the browser stream and resume. A backend that gives none is asked through its download call. */
export async function downloadBuild(entity: Entity, version: Records['version' | 'submoduleVersion']): Promise<void> {
  const name = version.releasePath ?? `${version.versionNumber}.zip`;
  if (version.buildFile && isWebUrl(version.buildFile)) return saveFile(version.buildFile, name);
  const headers = { authorization: `Bearer ${session.get()?.token}` };
  const answer = await fetch(`${endpoint()}${entity.path}/download/${version.id}`, { headers }).catch(() => undefined);
  if (!answer?.ok) throw new ApiError(answer?.status ?? 0, [{ msg: answer ? 'NO_BUILD_FILE' : 'NETWORK' }]);
  saveFile(await answer.blob(), name);
}
