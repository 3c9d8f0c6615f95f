import { Themed } from 'haven-console/web';
import type { ReactNode } from 'react';
import CropDialog from '../../../../engine/web/ui/CropDialog';

const MAX_BYTES = 1_999_999;

/** The one part of sign-up that needs MUI, so it loads only once a picture is chosen. */
export default function AvatarCrop(props: { file: File; onDone(cropped?: File): void }): ReactNode {
  return (
    <Themed>
      <CropDialog aspect={1} maxBytes={MAX_BYTES} {...props} />
    </Themed>
  );
}
