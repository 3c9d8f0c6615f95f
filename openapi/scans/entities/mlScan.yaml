description: One file, as a client's scanner judged it. The console derives the verdict and runs no model.
type: object
required: [fileName]
x-resource:
  path: /api/v1/ml-scan
  route: /ml-scan
  aliases: [/ml-scans]
  label: { en: ML Scan Results, ru: Результаты ML-проверок }
  singular: { en: ML scan, ru: ML-проверка }
  icon: Biotech
  menu: { group: operations, order: 20 }
  readOnly: true
  large: true
  list: { dialect: pages, key: scans }
  title: [fileName]
  columns: [fileName, finalResult, signatureName, mlVerdict, companyName, productName, createdAt]
  filters: [finalResult, companyName, productName, mlScore, createdAt]
  grants: { auditor: all }
  trash: false
  retention: true
  category: operations
properties:
  fileName: { type: string, x-label: { ru: Имя файла } }
  finalResult:
    type: string
    enum: [Clean, Potentially Malicious, Malicious]
    readOnly: true
    x-label: { ru: Итог }
    x-options:
      Clean: { en: Clean, ru: Чистый, color: low }
      Potentially Malicious: { en: Potentially Malicious, ru: Возможно вредоносный, color: medium }
      Malicious: { en: Malicious, ru: Вредоносный, color: critical }
  signatureName: { type: string, readOnly: true, x-virtual: true, x-label: { en: Signature, ru: Сигнатура } }
  mlVerdict: { type: string, readOnly: true, x-virtual: true, x-label: { en: ML scan, ru: ML-проверка } }
  companyName: { type: string, x-label: { ru: Компания } }
  productName: { type: string, x-label: { ru: Продукт } }
  malwareName: { type: string, x-label: { ru: Название угрозы } }
  sigScanResult:
    type: integer
    description: 1 or 2 is a match.
    x-label: { en: Signature result code, ru: Код проверки сигнатур }
  mlResult:
    type: integer
    description: 1 or 2 is malicious.
    x-label: { en: ML result code, ru: Код ML-проверки }
  mlScore: { type: number, minimum: 0, maximum: 1, x-label: { en: ML score, ru: Оценка ML } }
  sha256: { type: string, pattern: '^[0-9a-fA-F]{64}$', x-hash: true, x-label: { en: SHA256, ru: SHA256 } }
  sha1: { type: string, pattern: '^[0-9a-fA-F]{40}$', x-hash: true, x-label: { en: SHA1, ru: SHA1 } }
  md5: { type: string, pattern: '^[0-9a-fA-F]{32}$', x-hash: true, x-label: { en: MD5, ru: MD5 } }
  clientId:
    type: integer
    readOnly: true
    x-reference: client
    x-on-delete: keep
    x-label: { en: Reported by, ru: Источник }
