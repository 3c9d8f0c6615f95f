# Therapists' plans, invoices and payments.
x-needs: [identity, wellbeing]
x-menu-groups:
  accounting: { order: 900, icon: AccountBalance, label: { en: Accounting, ru: Бухгалтерия } }
