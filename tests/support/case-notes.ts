/** A project's own sensitive entities. They have no code, and no scope that would say whose a row is. */
export const CASE_NOTES = {
  'caseNote.yaml': `
type: object
required: [text, patientId]
x-resource:
  path: /api/v1/case-note
  label: { en: Case Notes, ru: Заметки }
  singular: { en: Case note, ru: Заметка }
  sensitive: true
  trash: true
  subject: patientId
properties:
  writerId: { type: integer, x-reference: user, x-on-delete: cascade }
  patientId: { type: integer, x-reference: user, x-on-delete: cascade }
  text: { type: string }
  verdict: { type: string, x-read: administrator }
`,
  'caseScan.yaml': `
type: object
required: [caseNoteId]
x-resource: { path: /api/v1/case-scan, label: { en: Case Scans, ru: Снимки }, sensitive: true, trash: true }
properties:
  caseNoteId: { type: integer, x-reference: caseNote, x-on-delete: cascade }
  scan: { type: string, format: binary }
`,
};
