# The results that clients' scanners report, and reports on them.
x-needs: [identity, distribution]
