/** Writes a MaxMind DB file that knows one IPv4 network. It covers only the short forms of the format. */

function encoded(value) {
  const head = (type, size) => Buffer.from(type > 7 ? [size, type - 7] : [(type << 5) | size]);
  if (typeof value === 'boolean') return head(14, Number(value));
  if (typeof value === 'number') return Buffer.concat([head(5, 1), Buffer.from([value])]);
  if (typeof value === 'string' && value.length >= 29)
    return Buffer.concat([head(2, 29), Buffer.from([value.length - 29]), Buffer.from(value)]);
  if (typeof value === 'string') return Buffer.concat([head(2, Buffer.byteLength(value)), Buffer.from(value)]);
  if (Array.isArray(value)) return Buffer.concat([head(11, value.length), ...value.map(encoded)]);
  return Buffer.concat([head(7, Object.keys(value).length), ...Object.entries(value).flat().map(encoded)]);
}

/** `network` is the leading octets, such as `[203, 0, 113]`. */
export function geoDatabase(network, record, type = 'Test-City') {
  const bits = network.flatMap((octet) => [...octet.toString(2).padStart(8, '0')].map(Number));
  const [nothing, found] = [bits.length, bits.length + 16];
  const tree = bits.map((bit, index) => {
    const onward = index + 1 < bits.length ? index + 1 : found;
    return Buffer.from([0, 0, bit ? nothing : onward, 0, 0, bit ? onward : nothing]);
  });
  const metadata = {
    binary_format_major_version: 2,
    binary_format_minor_version: 0,
    build_epoch: 1,
    database_type: type,
    ip_version: 4,
    node_count: bits.length,
    record_size: 24,
  };
  const marker = Buffer.from('\xab\xcd\xefMaxMind.com', 'latin1');
  return Buffer.concat([...tree, Buffer.alloc(16), encoded(record), marker, encoded(metadata)]);
}
