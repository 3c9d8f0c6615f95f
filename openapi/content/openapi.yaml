# The emotions, pictures and videos that the app shows.
x-needs: [identity]
x-profiles:
  editor: { order: 10, scope: own, label: { en: Editor, ru: Редактор } }
