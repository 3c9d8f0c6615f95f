import { Button, DialogActions, DialogContent } from '@mui/material';
import { useRef, useState, type ReactNode } from 'react';
import ReactCrop, { centerCrop, makeAspectCrop, type PercentCrop, type ReactCropProps } from 'react-image-crop';
import 'react-image-crop/dist/ReactCrop.css';
import { t } from '../i18n';
import { cropped, uncropped } from './crop';
import { whyUnreadable } from './image-file';
import { Modal } from './Modal';
import { toast } from './toast';
import { useObjectUrl } from './use-object-url';

const INITIAL_WIDTH_PERCENT = 30;

const handleLabels = (): ReactCropProps['ariaLabels'] => ({
  cropArea: t('CROP.AREA'),
  nwDragHandle: t('CROP.HANDLE.nw'),
  nDragHandle: t('CROP.HANDLE.n'),
  neDragHandle: t('CROP.HANDLE.ne'),
  eDragHandle: t('CROP.HANDLE.e'),
  seDragHandle: t('CROP.HANDLE.se'),
  sDragHandle: t('CROP.HANDLE.s'),
  swDragHandle: t('CROP.HANDLE.sw'),
  wDragHandle: t('CROP.HANDLE.w'),
});

interface CropDialogProps {
  file: File;
  aspect: number;
  maxBytes: number;
  /** Gets the area, the whole picture if the crop was skipped, or nothing if it was given up. */
  onDone(picture?: File): void;
}

export function CropDialog({ file, aspect, maxBytes, onDone }: CropDialogProps): ReactNode {
  const image = useRef<HTMLImageElement>(null);
  const [crop, setCrop] = useState<PercentCrop>();
  const url = useObjectUrl(file);

  const select = (percent: number): void => {
    const { naturalWidth: width, naturalHeight: height } = image.current as HTMLImageElement;
    setCrop(centerCrop(makeAspectCrop({ unit: '%', width: percent }, aspect, width, height), width, height));
  };
  const refuse = async (): Promise<void> => {
    toast('error', await whyUnreadable(file));
    onDone();
  };
  const finish = (picture: Promise<File>): void => void picture.then(onDone, refuse);

  return (
    <Modal title={t('CROP.TITLE')} onClose={() => onDone()}>
      <DialogContent sx={{ textAlign: 'center' }}>
        <ReactCrop
          crop={crop}
          aspect={aspect}
          keepSelection
          ariaLabels={handleLabels()}
          minWidth={16}
          style={{ maxHeight: '60vh' }}
          onChange={(_pixels, percent) => setCrop(percent)}
        >
          <img
            ref={image}
            src={url}
            alt={file.name}
            onLoad={() => select(INITIAL_WIDTH_PERCENT)}
            onError={() => void refuse()}
          />
        </ReactCrop>
      </DialogContent>
      <DialogActions sx={{ flexWrap: 'wrap', rowGap: 1 }}>
        <Button color="inherit" disabled={!crop} onClick={() => select(100)} sx={{ mr: 'auto' }}>
          {t('CROP.WIDEST')}
        </Button>
        <Button onClick={() => onDone()}>{t('ACTION.ABORT')}</Button>
        <Button variant="outlined" disabled={!crop} onClick={() => finish(uncropped(file, maxBytes))}>
          {t('CROP.SKIP')}
        </Button>
        <Button
          variant="contained"
          disabled={!crop?.width}
          onClick={() => finish(cropped(file, image.current as HTMLImageElement, crop as PercentCrop, maxBytes))}
        >
          {t('CROP.CONFIRM')}
        </Button>
      </DialogActions>
    </Modal>
  );
}
