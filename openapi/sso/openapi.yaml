# Single sign-on to the distributed software.
x-needs: [identity, distribution]
