# Staff sign-in through the company's OpenID Connect provider.
x-needs: [identity]
