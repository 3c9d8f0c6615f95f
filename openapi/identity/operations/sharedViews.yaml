schemas:
  ViewAudience:
    type: object
    required: [id, name]
    properties:
      id: { type: integer, description: A permission profile. }
      name: { type: string }
  SharedView:
    type: object
    required: [id, name, query, profileId]
    properties:
      id: { type: integer }
      name: { type: string }
      query: { type: string }
      profileId: { type: integer }
  SharedViews:
    type: object
    required: [views, profiles]
    properties:
      views: { type: array, items: { $ref: '#/components/schemas/SharedView' } }
      profiles:
        description: Those that the caller may share with. Their views are listed too, and the caller may remove them.
        type: array
        items: { $ref: '#/components/schemas/ViewAudience' }

paths:
  /api/v1/shared-views/{entity}:
    get:
      operationId: listSharedViews
      summary: The views of one list that are shared with the caller's profile
      x-permission: signedIn
      x-response: { $ref: '#/components/schemas/SharedViews' }
    post:
      operationId: shareView
      summary: Give every account of a profile a view, in place of the one of that name
      x-permission: signedIn
      x-body:
        type: object
        required: [name, query, profileId]
        properties:
          name: { type: string, minLength: 1, maxLength: 40 }
          query: { type: string, maxLength: 4000, description: The query string of the list's address. }
          profileId: { type: integer }
      x-response: { $ref: '#/components/schemas/SharedView' }
  /api/v1/shared-views/{entity}/{id}:
    delete:
      operationId: unshareView
      summary: Take a view away from its profile
      x-permission: signedIn
