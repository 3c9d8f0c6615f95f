import type { Settings } from '../core/settings';
import { StartupError } from '../core/startup-error';
import { DiskFiles } from './disk-files';
import type { FileStore } from './file-store';

/** The AWS SDK is large, so it is loaded only where it is used. */
export async function openFiles(settings: Settings): Promise<FileStore> {
  if (!settings.S3_BUCKET) return new DiskFiles(settings.DATA_DIR);
  const files = new (await import('./s3-files')).S3Files(settings);
  await files.check().catch((cause: Error) => {
    throw new StartupError(`S3_BUCKET ${settings.S3_BUCKET} cannot be used. ${cause.message}`, { cause });
  });
  return files;
}
