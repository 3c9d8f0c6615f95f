export default {
  'VALIDATION.HEIC_IMAGE':
    'This photo is in the HEIC format. Export it as a JPEG, or on an iPhone choose Settings → Camera → Formats → Most Compatible.',
  'VALIDATION.TOO_MANY_PIXELS': 'Too many pixels: %{width} × %{height}. Scale it down to %{megapixels} megapixels.',
  'API.PICTURES_BUSY': 'The server is busy with other pictures. Try again in a minute.',
};
