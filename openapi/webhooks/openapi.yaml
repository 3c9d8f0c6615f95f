# Tells other systems of changes to any entity.
x-needs: [identity]
