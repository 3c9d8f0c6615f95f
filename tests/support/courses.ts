/** Entity files with translations, order and drafts, and the same files before those were turned on. */
const course = `
type: object
required: [title]
x-resource:
  path: /api/v1/course
  route: /courses
  grants: { editor: all, user: [read, export] }
  ordered: true # on
  drafts: true # on
properties:
  title:
    type: string
    maxLength: 20
    x-unique: true
    x-translated: true # on
  summary:
    type: string
    maxLength: 500
    x-translated: true # on
  cover: { type: string, format: binary, contentMediaType: image/* }
`;

const chapter = `
type: object
required: [title, courseId]
x-resource:
  path: /api/v1/chapter
  route: /chapters
  grants: { editor: all, user: [read, create] }
  ordered: courseId # on
properties:
  title: { type: string }
  courseId: { type: integer, x-reference: course }
  sourceId: { type: integer, x-reference: course, x-on-delete: keep }
`;

const diary = `
type: object
x-resource:
  path: /api/v1/diary
  scope: { owner: authorId }
  grants: { user: [read, create, export] }
  drafts: true # on
properties:
  title: { type: string }
  authorId: { type: integer, x-reference: user }
`;

const handout = `
type: object
required: [title, courseId]
x-resource:
  path: /api/v1/handout
  route: /handouts
  nested: [{ field: courseId, routes: ['/courses/:courseId/handouts'] }]
  drafts: true # on
properties:
  title: { type: string }
  courseId: { type: integer, x-reference: course, x-on-delete: cascade }
`;

export const courseFiles = {
  'course.yaml': course,
  'chapter.yaml': chapter,
  'diary.yaml': diary,
  'handout.yaml': handout,
};

export const plainCourseFiles = Object.fromEntries(
  Object.entries(courseFiles).map(([name, text]) => [name, text.replace(/^.* # on\n/gm, '')]),
);
