x-extends: client
x-resource:
  tabs: [installation, license]
