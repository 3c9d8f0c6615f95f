import { backup } from './backup';
import { backups } from './backup/schedule';
import { bulk } from './bulk';
import { compression } from './compression';
import { deletion } from './deletion';
import { encryption } from './encryption';
import { files } from './files';
import { jump } from './jump';
import { live } from './live';
import { monitoring } from './monitoring';
import { planner } from './planner';
import { readings } from './readings';
import { retention } from './retention';
import { rotation } from './rotation';
import { socket } from './socket';
import { system } from './system';
import { tasks } from './tasks';
import { transfer } from './transfer';
import { usage } from './usage';

export default {
  backup,
  backups,
  bulk,
  compression,
  deletion,
  encryption,
  files,
  jump,
  live,
  monitoring,
  planner,
  readings,
  retention,
  rotation,
  socket,
  system,
  tasks,
  transfer,
  usage,
};
