// Generated from openapi/ by `npm run generate`. Do not edit.
import AccessibilityNewIcon from '@mui/icons-material/AccessibilityNewOutlined';
import AdminPanelSettingsIcon from '@mui/icons-material/AdminPanelSettingsOutlined';
import AppsIcon from '@mui/icons-material/AppsOutlined';
import AutoAwesomeIcon from '@mui/icons-material/AutoAwesomeOutlined';
import BiotechIcon from '@mui/icons-material/BiotechOutlined';
import BusinessIcon from '@mui/icons-material/BusinessOutlined';
import DevicesIcon from '@mui/icons-material/DevicesOutlined';
import Diversity1Icon from '@mui/icons-material/Diversity1Outlined';
import ExtensionIcon from '@mui/icons-material/ExtensionOutlined';
import FavoriteBorderIcon from '@mui/icons-material/FavoriteBorderOutlined';
import GroupIcon from '@mui/icons-material/GroupOutlined';
import HistoryIcon from '@mui/icons-material/HistoryOutlined';
import Inventory2Icon from '@mui/icons-material/Inventory2Outlined';
import MonitorHeartIcon from '@mui/icons-material/MonitorHeartOutlined';
import MoodIcon from '@mui/icons-material/MoodOutlined';
import PhotoLibraryIcon from '@mui/icons-material/PhotoLibraryOutlined';
import SelfImprovementIcon from '@mui/icons-material/SelfImprovementOutlined';
import SmartDisplayIcon from '@mui/icons-material/SmartDisplayOutlined';
import SpaIcon from '@mui/icons-material/SpaOutlined';
import VisibilityIcon from '@mui/icons-material/VisibilityOutlined';
import VpnLockIcon from '@mui/icons-material/VpnLockOutlined';
import WorkspacePremiumIcon from '@mui/icons-material/WorkspacePremiumOutlined';

export const icons = {
  AccessibilityNew: AccessibilityNewIcon,
  AdminPanelSettings: AdminPanelSettingsIcon,
  Apps: AppsIcon,
  AutoAwesome: AutoAwesomeIcon,
  Biotech: BiotechIcon,
  Business: BusinessIcon,
  Devices: DevicesIcon,
  Diversity1: Diversity1Icon,
  Extension: ExtensionIcon,
  FavoriteBorder: FavoriteBorderIcon,
  Group: GroupIcon,
  History: HistoryIcon,
  Inventory2: Inventory2Icon,
  MonitorHeart: MonitorHeartIcon,
  Mood: MoodIcon,
  PhotoLibrary: PhotoLibraryIcon,
  SelfImprovement: SelfImprovementIcon,
  SmartDisplay: SmartDisplayIcon,
  Spa: SpaIcon,
  Visibility: VisibilityIcon,
  VpnLock: VpnLockIcon,
  WorkspacePremium: WorkspacePremiumIcon,
};
