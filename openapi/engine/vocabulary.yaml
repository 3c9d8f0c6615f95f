# What an entity file or a table file may say. The generator checks each file against it and publishes it for editors.
$schema: http://json-schema.org/draft-07/schema#
title: Haven Console entity
type: object
additionalProperties: false
if: { anyOf: [{ required: [x-extends] }, { required: [$ref] }, { required: [allOf] }] }
else: { required: [type, properties], properties: { x-resource: { required: [path] } } }
properties:
  x-extends: { description: The entity or table that this file adds to., $ref: '#/definitions/name' }
  type: { const: object }
  title: { description: The English name of one record., type: string }
  description: { type: string }
  example: {}
  examples: { type: array }
  deprecated: { type: boolean }
  $ref: { $ref: '#/definitions/address' }
  allOf: { type: array, items: { type: object } }
  $defs: { description: Schemas that this file's fields refer to., type: object }
  $schema: { type: string }
  $id: { type: string }
  $comment: { type: string }
  additionalProperties: { const: false }
  required: { $ref: '#/definitions/names' }
  properties:
    type: object
    minProperties: 1
    propertyNames: { $ref: '#/definitions/name' }
    additionalProperties: { $ref: '#/definitions/property' }
  x-resource: { $ref: '#/definitions/resource' }
  x-renamed-from:
    description: The former name of the entity or table, or its names, oldest first.
    type: [string, array]
    items: { $ref: '#/definitions/name' }
  x-indexes:
    description: Indexes over several fields.
    type: array
    items: { $ref: '#/definitions/names' }

definitions:
  name: { type: string, maxLength: 40, pattern: '^[a-zA-Z](_?[a-zA-Z0-9])*$' }
  names: { type: array, uniqueItems: true, items: { $ref: '#/definitions/name' } }
  path: { type: string, pattern: '^(/([A-Za-z0-9_-]+|\{[A-Za-z]+\}))+$' }
  route: { type: string, pattern: '^(/:?[A-Za-z0-9_-]+)+$' }
  routes: { type: array, items: { $ref: '#/definitions/route' } }
  address: { description: 'Another schema, as in ../schemas/common.yaml#/Name or #/$defs/Name.', type: string }
  permission: { type: string, pattern: '^(administrator|\w+\.\w+)$' }
  label:
    type: object
    additionalProperties: false
    properties: { en: { type: string }, ru: { type: string } }

  call:
    description: A change to one of the five calls, or false to leave it out.
    type: [object, boolean]
    not: { const: true }
    additionalProperties: false
    properties:
      method: { enum: [GET, POST, PUT, PATCH, DELETE] }
      path: { $ref: '#/definitions/path' }
      id: { description: Where the record's id travels., enum: [path, query, body] }

  resource:
    type: object
    additionalProperties: false
    properties:
      path: { description: The base path of the API calls., $ref: '#/definitions/path' }
      route: { description: The screen's address. Without it there is no screen., $ref: '#/definitions/route' }
      aliases: { description: Further addresses of the screen., $ref: '#/definitions/routes' }
      idParameter: { description: The query parameter that opens one record., $ref: '#/definitions/name' }
      module: { description: The permission module., $ref: '#/definitions/name' }
      flags: { description: Actions of the module beyond the usual five., $ref: '#/definitions/names' }
      grants:
        description: What each built-in profile may do at first.
        type: object
        additionalProperties:
          type: [string, array]
          pattern: ^all$
          items: { $ref: '#/definitions/name' }
      label: { $ref: '#/definitions/label' }
      singular: { $ref: '#/definitions/label' }
      icon: { description: 'The name of a Material icon, such as Mood.', type: string, pattern: '^[A-Z]\w*$' }
      menu:
        type: [object, boolean]
        additionalProperties: false
        properties: { order: { type: number }, group: { type: string } }
      title: { description: The fields that name a record., $ref: '#/definitions/names' }
      columns: { $ref: '#/definitions/names' }
      filters: { $ref: '#/definitions/names' }
      sort:
        type: object
        additionalProperties: false
        required: [field, order]
        properties: { field: { type: string }, order: { enum: [ASC, DESC] } }
      readOnly: { description: 'Leaves out create, update and delete.', type: boolean }
      multipart: { description: The console sends forms as multipart even without a file., type: boolean }
      calls:
        type: object
        propertyNames: { enum: [list, read, create, update, delete] }
        additionalProperties: { $ref: '#/definitions/call' }
      list:
        type: object
        additionalProperties: false
        properties:
          dialect: { enum: [rows, pages, simple-rest] }
          key: { $ref: '#/definitions/name' }
          firstPage: { enum: [0, 1] }
          parameters: { $ref: '#/definitions/names' }
      nested:
        description: Lists of the rows under one parent.
        type: array
        items:
          type: object
          additionalProperties: false
          required: [field]
          properties:
            field: { $ref: '#/definitions/name' }
            path: { $ref: '#/definitions/path' }
            routes: { $ref: '#/definitions/routes' }
            listAt:
              description: The list's address where it takes the parent in its query. A feature declares and serves it.
              type: string
              pattern: '^/[\w/-]+\?\w+=\{\w+\}$'
            through:
              description: The parent's many-reference that lists the rows, as entity.field.
              type: string
              pattern: '^\w+\.\w+$'
            permission: { $ref: '#/definitions/permission' }
      tabs: { description: The entities whose nested lists are a record's tabs., $ref: '#/definitions/names' }
      details: { description: The fields that a record's details show., $ref: '#/definitions/names' }
      sections:
        description: Titled parts of the form. Fields that are in none come first.
        type: array
        items:
          type: object
          additionalProperties: false
          required: [label, fields]
          properties:
            label: { $ref: '#/definitions/label', minProperties: 1 }
            fields: { $ref: '#/definitions/names' }
      scope:
        description: Whose a row is. The keys are owner, via, and the names of scopes.
        type: object
        minProperties: 1
        additionalProperties: { $ref: '#/definitions/name' }
      ordered:
        description: Rows are put in order by hand. True, or the reference to the parent within which they are.
        type: [boolean, string]
      drafts: { description: 'Rows have a publishedAt, and readers see only the published ones.', type: boolean }
      large: { description: Indexes the search and every offered sort and filter., type: boolean }
      ownerEdits:
        description: The fields that a row's owner changes without the module's permission. They may also read the row.
        $ref: '#/definitions/names'
      trash: { description: Deleted rows wait in the trash for 30 days., type: boolean }
      sensitive:
        { description: 'Text and files are stored sealed, and no value of a row enters an event.', type: boolean }
      retention: { description: An administrator can have rows deleted by their age., type: boolean }
      subject:
        description: The reference that leads to the person whom a row is about, or false if it is about nobody.
        type: [string, boolean]
        not: { const: true }
      category: { description: The category of the entity's events., $ref: '#/definitions/name' }
      whenDeleted:
        description: What a kept reference to a deleted row reads as.
        type: object
        additionalProperties: { type: string }

  property:
    type: object
    additionalProperties: false
    if: { anyOf: [{ required: [$ref] }, { required: [allOf] }, { required: [oneOf] }, { required: [anyOf] }] }
    else: { required: [type] }
    properties:
      $ref: { $ref: '#/definitions/address' }
      allOf: { type: array, items: { type: object } }
      $comment: { type: string }
      nullable: { description: The value may be empty., type: boolean }
      deprecated: { description: 'Marked in the API, and left out of the default columns and filters.', type: boolean }
      example: {}
      const: { type: [string, integer] }
      type:
        type: [string, array]
        pattern: ^(string|integer|number|boolean|array|object)$
        items: { enum: [string, integer, number, boolean, array, object, 'null'] }
      format:
        enum:
          [
            date,
            date-time,
            time,
            duration,
            money,
            currency,
            uuid,
            email,
            phone,
            ipv4,
            ipv4-cidr,
            uri,
            url,
            binary,
            multiline,
            int32,
            int64,
            float,
            double,
          ]
      title: { description: The English label., type: string }
      description: { description: 'Shown in the API reference, and as help under the input.', type: string }
      examples: { type: array }
      default: {}
      enum: { type: array, minItems: 1, uniqueItems: true, items: { type: [string, integer, 'null'] } }
      minLength: { type: integer, minimum: 0 }
      maxLength: { type: integer, minimum: 1 }
      pattern: { type: string }
      minimum: { type: number }
      maximum: { type: number }
      exclusiveMinimum: { type: number }
      exclusiveMaximum: { type: number }
      multipleOf: { type: number, exclusiveMinimum: 0 }
      minItems: { type: integer, minimum: 0 }
      maxItems: { type: integer, minimum: 1 }
      uniqueItems: { type: boolean }
      items: { description: What each item of the list is. Its label names one item., $ref: '#/definitions/property' }
      properties:
        description: The parts of a group.
        type: object
        minProperties: 1
        propertyNames: { $ref: '#/definitions/name' }
        additionalProperties: { $ref: '#/definitions/property' }
      required: { description: The parts that a group must have., $ref: '#/definitions/names' }
      additionalProperties: { type: boolean }
      contentMediaType:
        type: string
        pattern: '^((image|video|audio)/\*|[a-z]+/[\w.+-]+)$'
        examples: [text/markdown, image/*, video/*, audio/*, application/pdf, application/zip]
      readOnly: { description: Only the server sets it., type: boolean }
      writeOnly: { description: Never read back., type: boolean }
      x-label: { $ref: '#/definitions/label' }
      x-help:
        description: The help under the input, in place of the description, or false for none.
        if: { type: boolean }
        then: { const: false }
        else: { $ref: '#/definitions/label' }
      x-where:
        description: 'Only rows with these values can be chosen, as in { roleId: 3 }. A list means any of its values.'
        type: object
        minProperties: 1
        additionalProperties:
          { type: [string, number, boolean, array], minItems: 1, items: { type: [string, number, boolean] } }
      x-transitions:
        description: 'The values to which each value may be changed, as in { booked: [done, cancelled] }.'
        type: object
        additionalProperties: { type: array, uniqueItems: true, items: { type: [string, integer] } }
      x-options:
        description: The label and colour of each enum value.
        type: object
        additionalProperties:
          type: object
          additionalProperties: false
          properties:
            en: { type: string }
            ru: { type: string }
            color: { type: string }
            x-renamed-from:
              description: The former value, or values. Stored rows get this one in its place.
              type: [string, integer, array]
              items: { type: [string, integer] }
      x-mend:
        description: What a migration does with stored values that break the field's rules. Others are never touched.
        type: object
        additionalProperties: false
        properties:
          rows:
            { description: New values by the id of the row., type: object, propertyNames: { pattern: '^[1-9]\d*$' } }
          replace: { description: New values by the old value., type: object }
          fit: { description: 'Cuts, rounds or clamps the value to the nearest that is allowed.', const: true }
          otherwise: { description: 'The value for all the rest, and for rows without one. May be null.' }
      x-unique:
        description: True, or the other fields within which the value is unique.
        type: [boolean, array]
        items: { $ref: '#/definitions/name' }
      x-index: { type: boolean }
      x-enum-of: { description: The enum is what the modules declare., enum: [roles, profiles, scopes] }
      x-after: { description: 'With x-extends, the field that this one follows.', $ref: '#/definitions/name' }
      x-reference: { description: The entity that the id points at., $ref: '#/definitions/name' }
      x-on-delete: { description: What deleting the target does to this row., enum: [restrict, cascade, clear, keep] }
      x-expand:
        description: How a read record carries the target.
        type: object
        additionalProperties: false
        properties: { as: { $ref: '#/definitions/name' }, fields: { $ref: '#/definitions/names' } }
      x-renamed-from:
        description: The field's former name, or names.
        type: [string, array]
        items: { $ref: '#/definitions/name' }
      x-aliases: { description: Further API names., $ref: '#/definitions/names' }
      x-messages:
        type: object
        propertyNames: { enum: [required, invalid, duplicate, inUse] }
        additionalProperties: { type: string, pattern: '^[A-Z0-9_]+$' }
      x-currencies:
        description: The currencies that money may be in. The form offers the first.
        type: array
        minItems: 1
        uniqueItems: true
        items: { type: string }
      x-currency:
        {
          description: 'On an integer with format money, the field that holds its currency.',
          $ref: '#/definitions/name',
        }
      x-max-bytes: { type: integer, minimum: 1 }
      x-aspect: { description: 'The crop of an image, such as 16/9.', type: string, pattern: '^[1-9]\d*/[1-9]\d*$' }
      x-json-text: { description: The list travels as JSON array text., type: boolean }
      x-suggest: { description: The entity whose titles are suggested., $ref: '#/definitions/name' }
      x-translated: { description: The text is also kept in the other languages., type: boolean }
      x-immutable: { description: Set on create only., type: boolean }
      x-internal: { description: Stored but not part of the API., type: boolean }
      x-virtual: { description: Part of the API but not stored., type: boolean }
      x-filter: { description: Lists can be filtered by this virtual field. The rules give its sqlOf., type: boolean }
      x-sensitive: { description: The value never enters an event., type: boolean }
      x-sealed:
        description: False leaves a sensitive entity's field unencrypted. True seals a table's text.
        type: boolean
      x-sealed-for: { description: The purpose for which keys.seal made the value., type: string }
      x-shown-once: { description: A virtual field that only the answer to a create holds., type: boolean }
      x-sort: { description: 'False, or the field whose order stands in for this one.', type: [boolean, string] }
      x-search: { type: boolean }
      x-hash: { description: 'Hexadecimal text, found by its beginning.', type: boolean }
      x-form: { description: False keeps the field out of the generated form., type: boolean }
      x-read: { description: The permission needed to see the field., $ref: '#/definitions/permission' }
      x-write: { description: The permission needed to change the field., $ref: '#/definitions/permission' }
