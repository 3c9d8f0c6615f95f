x-extends: software
x-resource:
  tabs: [submodule, licenseInstance]
