// Generated from openapi/ by `npm run generate`. Do not edit.
import AccessibilityNewIcon from '@mui/icons-material/AccessibilityNewOutlined';
import AccountBalanceIcon from '@mui/icons-material/AccountBalanceOutlined';
import AdminPanelSettingsIcon from '@mui/icons-material/AdminPanelSettingsOutlined';
import AppsIcon from '@mui/icons-material/AppsOutlined';
import ArticleIcon from '@mui/icons-material/ArticleOutlined';
import AutoAwesomeIcon from '@mui/icons-material/AutoAwesomeOutlined';
import AutorenewIcon from '@mui/icons-material/AutorenewOutlined';
import BiotechIcon from '@mui/icons-material/BiotechOutlined';
import BusinessIcon from '@mui/icons-material/BusinessOutlined';
import CommentIcon from '@mui/icons-material/CommentOutlined';
import ComputerIcon from '@mui/icons-material/ComputerOutlined';
import DevicesIcon from '@mui/icons-material/DevicesOutlined';
import Diversity1Icon from '@mui/icons-material/Diversity1Outlined';
import DnsIcon from '@mui/icons-material/DnsOutlined';
import ExtensionIcon from '@mui/icons-material/ExtensionOutlined';
import FavoriteBorderIcon from '@mui/icons-material/FavoriteBorderOutlined';
import FolderIcon from '@mui/icons-material/FolderOutlined';
import GroupIcon from '@mui/icons-material/GroupOutlined';
import HistoryIcon from '@mui/icons-material/HistoryOutlined';
import InstallDesktopIcon from '@mui/icons-material/InstallDesktopOutlined';
import Inventory2Icon from '@mui/icons-material/Inventory2Outlined';
import KeyIcon from '@mui/icons-material/KeyOutlined';
import MenuBookIcon from '@mui/icons-material/MenuBookOutlined';
import MonitorHeartIcon from '@mui/icons-material/MonitorHeartOutlined';
import MoodIcon from '@mui/icons-material/MoodOutlined';
import NewReleasesIcon from '@mui/icons-material/NewReleasesOutlined';
import OutboxIcon from '@mui/icons-material/OutboxOutlined';
import PaymentsIcon from '@mui/icons-material/PaymentsOutlined';
import PhotoLibraryIcon from '@mui/icons-material/PhotoLibraryOutlined';
import ReceiptLongIcon from '@mui/icons-material/ReceiptLongOutlined';
import SelfImprovementIcon from '@mui/icons-material/SelfImprovementOutlined';
import SellIcon from '@mui/icons-material/SellOutlined';
import ShieldIcon from '@mui/icons-material/ShieldOutlined';
import SmartDisplayIcon from '@mui/icons-material/SmartDisplayOutlined';
import SpaIcon from '@mui/icons-material/SpaOutlined';
import SummarizeIcon from '@mui/icons-material/SummarizeOutlined';
import VerifiedUserIcon from '@mui/icons-material/VerifiedUserOutlined';
import VisibilityIcon from '@mui/icons-material/VisibilityOutlined';
import VpnLockIcon from '@mui/icons-material/VpnLockOutlined';
import WebhookIcon from '@mui/icons-material/WebhookOutlined';
import WorkspacePremiumIcon from '@mui/icons-material/WorkspacePremiumOutlined';

export const icons = {
  AccessibilityNew: AccessibilityNewIcon,
  AccountBalance: AccountBalanceIcon,
  AdminPanelSettings: AdminPanelSettingsIcon,
  Apps: AppsIcon,
  Article: ArticleIcon,
  AutoAwesome: AutoAwesomeIcon,
  Autorenew: AutorenewIcon,
  Biotech: BiotechIcon,
  Business: BusinessIcon,
  Comment: CommentIcon,
  Computer: ComputerIcon,
  Devices: DevicesIcon,
  Diversity1: Diversity1Icon,
  Dns: DnsIcon,
  Extension: ExtensionIcon,
  FavoriteBorder: FavoriteBorderIcon,
  Folder: FolderIcon,
  Group: GroupIcon,
  History: HistoryIcon,
  InstallDesktop: InstallDesktopIcon,
  Inventory2: Inventory2Icon,
  Key: KeyIcon,
  MenuBook: MenuBookIcon,
  MonitorHeart: MonitorHeartIcon,
  Mood: MoodIcon,
  NewReleases: NewReleasesIcon,
  Outbox: OutboxIcon,
  Payments: PaymentsIcon,
  PhotoLibrary: PhotoLibraryIcon,
  ReceiptLong: ReceiptLongIcon,
  SelfImprovement: SelfImprovementIcon,
  Sell: SellIcon,
  Shield: ShieldIcon,
  SmartDisplay: SmartDisplayIcon,
  Spa: SpaIcon,
  Summarize: SummarizeIcon,
  VerifiedUser: VerifiedUserIcon,
  Visibility: VisibilityIcon,
  VpnLock: VpnLockIcon,
  Webhook: WebhookIcon,
  WorkspacePremium: WorkspacePremiumIcon,
};
