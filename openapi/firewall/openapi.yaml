# Blocked addresses.
x-needs: [identity]
