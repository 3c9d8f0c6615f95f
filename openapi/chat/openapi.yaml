# Conversations between therapists and their users.
x-needs: [identity, wellbeing]
