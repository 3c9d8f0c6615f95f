# Service tokens, with which scripts call the API.
x-needs: [identity]
