import type { ComponentProps, ReactNode } from 'react';
import { CropDialog } from '../ui/CropDialog';
import { Themed } from '../ui/Themed';

export default function ThemedCrop(props: ComponentProps<typeof CropDialog>): ReactNode {
  return (
    <Themed>
      <CropDialog {...props} />
    </Themed>
  );
}
