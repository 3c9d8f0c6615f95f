import type { SvgIconComponent } from '@mui/icons-material';
import { icons } from '../../../generated/icons';

export const iconNamed = (name: string): SvgIconComponent => icons[name as keyof typeof icons];
