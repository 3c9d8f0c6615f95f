# Licenses, their templates and their seats.
x-needs: [identity, distribution]
x-menu-groups:
  licensing: { order: 700, icon: WorkspacePremium, label: { en: Licensing, ru: Лицензирование } }
