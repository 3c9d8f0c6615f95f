description: An address or range from which a client's accounts and machines may call, while its whitelist setting is on.
type: object
required: [clientId, ipaddress]
x-resource:
  path: /api/v1/white-listed-ip
  route: /whitelisted-ips
  idParameter: whiteIpId
  module: whiteListedIp
  label: { en: Whitelisted IPs, ru: Разрешённые IP-адреса }
  singular: { en: Whitelisted IP, ru: Разрешённый IP-адрес }
  icon: VpnLock
  menu: { group: distribution, order: 45 }
  title: [ipaddress]
  columns: [ipaddress, clientId, creatorId, createdAt]
  list: { parameters: [queryOptions] }
  nested:
    - field: clientId
      path: /api/v1/white-listed-ip/client/{clientId}
      routes: ['/client/:clientId/whitelisted-ips']
  grants: { client: [create, read, update, delete] }
  scope: { client: clientId }
  retention: false
  category: distribution
properties:
  clientId: { type: integer, x-reference: client, x-on-delete: cascade, x-write: client.read }
  ipaddress:
    type: string
    format: ipv4-cidr
    x-unique: [clientId]
    x-messages: { duplicate: IP_WHITELIST_ALREADY_EXISTS }
    x-help:
      en: One address, such as 203.0.113.7, or a range, such as 203.0.113.0/24
      ru: Один адрес, например 203.0.113.7, или диапазон, например 203.0.113.0/24
