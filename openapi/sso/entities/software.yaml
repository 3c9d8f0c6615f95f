x-extends: software
x-resource:
  tabs: [user]
