paths:
  /api/v1/version/download/{id}:
    get:
      operationId: downloadVersion
      summary: A version's build, whole or by range, for a person or a client's machine
      x-permission: version.read
      x-machines: true
      x-head: true
      x-download: application/zip
  /api/v1/submodule-version/download/{id}:
    get:
      operationId: downloadSubmoduleVersion
      summary: A submodule version's build, whole or by range, for a person or a client's machine
      x-permission: submoduleVersion.read
      x-machines: true
      x-head: true
      x-download: application/zip
  /api/v1/latest-version:
    get:
      operationId: latestVersion
      summary: The latest version of a software or a submodule for a machine's platform
      x-permission: apiKey
      x-query:
        softwareId: { type: integer }
        submoduleId: { type: integer }
        platform: { type: string, maxLength: 40 }
        architecture: { type: string, maxLength: 40 }
      x-response:
        type: object
        required: [id, versionNumber]
        properties:
          id: { type: integer }
          versionNumber: { type: string }
          versionName: &text { type: [string, 'null'] }
          platform: *text
          architecture: *text
          releaseNotes: *text
          bugFixes: *text
          build:
            type: [object, 'null']
            required: [url, name, size, sha256]
            properties:
              url: { type: string }
              name: { type: string }
              size: { type: integer }
              sha256: { type: string }
  /api/v1/install-software:
    post:
      operationId: reportInstall
      summary: A machine reports the version or the submodule version that it has installed
      x-permission: apiKey
      x-message: CREATED
      x-body:
        type: object
        properties:
          versionId: { type: integer }
          submoduleVersionId: { type: integer }
          machineId: { type: string, maxLength: 255 }
          host: { type: string, maxLength: 255 }
      x-response: { $ref: '#/components/schemas/InstallationRecord' }
