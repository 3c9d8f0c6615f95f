import { Button } from '@mui/material';
import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { t } from '../../i18n';
import { useFormFields } from '../form/use-form-fields';
import { useScreen } from '../screen';
import { intakeOf, type Intake } from './intake';

const FilesDialog = lazy(() => import('./FilesDialog'));

function DropTarget({ intake }: { intake: Intake }): ReactNode {
  // Every file that was dropped or chosen since the dialog opened.
  const [files, setFiles] = useState<File[]>();
  const [isOver, setOver] = useState(false);
  const add = (more: File[]): void => setFiles((before = []) => [...before, ...more]);
  const isOpen = files !== undefined;

  useEffect(() => {
    function watch(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files') || event.defaultPrevented) return;
      // Another dialog may have a file input of its own.
      if (!isOpen && document.querySelector('[role=dialog]')) return;
      event.preventDefault();
      setOver(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
      if (event.type === 'drop') add([...event.dataTransfer.files]);
    }
    // A picture of the list itself is dragged as a file too.
    const holdBack = (event: DragEvent): void => void (event.target instanceof Image && event.preventDefault());
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, watch, listening);
    addEventListener('dragstart', holdBack, listening);
    return () => listening.abort();
  }, [isOpen]);

  return (
    <>
      <Button variant="outlined" onClick={() => add([])}>
        {t('FILES.ADD')}
      </Button>
      {isOver && <div className="drop-hint">{t('FILES.DROP_NOW')}</div>}
      <Suspense>
        {files && <FilesDialog intake={intake} files={files} onAdd={add} onClose={() => setFiles(undefined)} />}
      </Suspense>
    </>
  );
}

/** Makes a row of each picture, video or sound that is dropped on the screen, or chosen behind its button. */
export function AddFiles(): ReactNode {
  const intake = intakeOf(useScreen().entity, useFormFields());
  return intake && <DropTarget intake={intake} />;
}
