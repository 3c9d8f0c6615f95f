export default {
  'FILES.ADD': 'Add files',
  'FILES.CHOOSE': 'Choose files',
  'FILES.HINT': 'Or drop them here. Each becomes a record.',
  'FILES.KEEPS_SHAPE': 'A picture keeps its shape unless you crop it.',
  'FILES.DROP_NOW': 'Drop the files to make a record of each',
  'FILES.UPLOAD': 'Upload %{smart_count} file |||| Upload %{smart_count} files',
  'FILES.RETRY': 'Try %{smart_count} file again |||| Try %{smart_count} files again',
  'FILES.WAITING': 'Waiting',
  'FILES.DONE': 'Added',
  'FILES.WRONG_TYPE': 'This list takes only: %{kinds}',
  'FILES.KIND.image': 'pictures',
  'FILES.KIND.video': 'videos',
  'FILES.KIND.audio': 'sounds',
  'FILES.TOO_MANY':
    'Up to %{max} files are taken at a time. Left out: %{count}. Close this window when it is done, and add them then.',
};
