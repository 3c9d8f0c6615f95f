export const SUPPORTED_PLATFORMS = ['Windows', 'Mac', 'Linux'];
