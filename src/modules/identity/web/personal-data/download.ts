import { getPersonalDataUrl } from 'haven-console/client';
import { fetchFile, saveFile } from 'haven-console/web';

export const downloadDataOf = async (userId: number): Promise<void> =>
  saveFile(await fetchFile(getPersonalDataUrl(userId)), `personal-data-${userId}.zip`);
