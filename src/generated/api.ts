// Generated from openapi/ by `npm run generate`. Do not edit.
export interface paths {
    "/api/v1/user/{id}/access": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who else has seen, taken or changed a person's data, newest first. For that person, or who may read events. */
        get: operations["accessToPerson"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/user/{id}/access/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The same as CSV. For that person, or who may export events. */
        get: operations["exportAccessToPerson"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/event-viewer/subjects": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The first 20 people whose name holds `q`, or the one with this `id`. It tells nothing of them but the name. */
        get: operations["eventSubjects"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/attention": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What is about to expire, overdue or failing, within the caller's rights */
        get: operations["needsAttention"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/backups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The schedule, the last good backup and the latest twenty runs */
        get: operations["backupStatus"];
        put?: never;
        /** Start a scheduled backup without waiting for its time */
        post: operations["backUpNow"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/billing": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's status, subscription and invoices, and the plans to pick from */
        get: operations["ownBilling"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/billing/subscription": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Pick a plan, and get its first invoice */
        put: operations["choosePlan"];
        post?: never;
        /** Stop renewing. What has been paid for runs to its end. */
        delete: operations["cancelPlan"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/invoice/{id}/void": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Void an invoice. What was paid on it becomes the therapist's credit */
        post: operations["voidInvoice"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/bulk/{entity}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Updates or deletes every record that a list's filters match, each by its own rules, in a long task */
        post: operations["startBulkAction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/bulk/{entity}/deletion": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What deleting every matching record would do to others. It changes nothing. */
        post: operations["bulkDeletionEffects"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/chat": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's chats, the most recently used first */
        get: operations["ownChats"];
        put?: never;
        /** Start a group, or with one other member and no title, find or start the conversation with them */
        post: operations["startChat"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/chat/contacts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The first fifty people by name whom the caller may talk to */
        get: operations["chatContacts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/chat/unread": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How many messages the caller has not read */
        get: operations["unreadChatMessages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/chat/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One of the caller's chats */
        get: operations["ownChat"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/chat/{id}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A chat's messages, newest first. Paging by `before` is not upset by new ones. */
        get: operations["chatMessages"];
        put?: never;
        /** Write a message. Sent again with the same clientKey, it is stored once. */
        post: operations["sendChatMessage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/chat/{id}/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark a chat as read, up to a message */
        post: operations["markChatRead"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/chat/{id}/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add people to a group. They do not see what was written before. */
        post: operations["addChatMembers"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/chat/{id}/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Leave a group */
        post: operations["leaveChat"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/client-user": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create an account of a client, of the client role unless `roleId` says otherwise; or, by `userId`, move one there
         * @description It takes every field that POST /api/v1/user does.
         */
        post: operations["createClientUser"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/client/api-key/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Give a client a new key. The old one stops working and becomes the previous one */
        put: operations["regenerateApiKey"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/client/previous-api-key/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Swap a client's key with its previous one. This GET changes state */
        get: operations["restorePreviousApiKey"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/client/api-key-validity/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Make a client's key valid for this many days from now */
        put: operations["setApiKeyValidity"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/client/is-freeze/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Freeze or unfreeze a client */
        put: operations["setClientFrozen"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/client/whitelist-ip-setting/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Turn a client's IP whitelist on or off. A body without a boolean toggles it */
        put: operations["setWhitelistSetting"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/clients-software-submodule": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Replace the software and the submodules that are assigned to a client */
        post: operations["assignToClient"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/clients-software-submodule/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The software and the submodules that are assigned to a client */
        get: operations["readAssignment"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/deletion/{entity}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What deleting these records would do to others, for whoever may delete them */
        get: operations["deletionEffects"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/encryption/key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The RSA public key under which a caller wraps its AES key */
        get: operations["encryptionKey"];
        put?: never;
        /** Register a wrapped AES key, to be named by its projectId for a day */
        post: operations["registerEncryptionKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/event-viewer/activity": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How many events fall into each period. It takes the list's search and filters too. */
        get: operations["eventActivity"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/event-viewer/choices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The first 100 values that events have in a field, among those that hold `q` */
        get: operations["eventChoices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/event-viewer/{id}/names": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The present names of the records that an event holds by their ids */
        get: operations["eventNames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/event-viewer/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Check the chain of events, and name the first one that is not as it was written */
        post: operations["verifyEvents"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/event-viewer/checkpoint": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A signed statement of the latest event, to keep outside the server */
        get: operations["eventCheckpoint"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/second-factors": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's second factors */
        get: operations["readFactors"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/default-auth-method": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Choose the method that sign-in asks for first */
        put: operations["chooseDefaultMethod"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/confirm-password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give the password ahead of a call that cannot carry it */
        post: operations["confirmPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/regenrate-codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Replace the recovery codes, within five minutes of giving the password */
        get: operations["regenerateCodes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/generate-2fa-token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make a secret for an authenticator app */
        post: operations["startOtp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/activate-2fa": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Switch the authenticator app on with its first code */
        post: operations["activateOtp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/deactivate-2fa": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Switch the authenticator app off */
        post: operations["deactivateOtp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/verify-2fa-token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Answer a challenge with an authenticator code or a recovery code */
        post: operations["signInWithCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/send/sms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a code to a number, by default the profile's, to verify it */
        post: operations["startSms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/verify/phone": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Verify the number with the code that it received */
        post: operations["verifyPhone"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/activate/sms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Switch SMS codes on for the verified number, within five minutes of giving the password */
        post: operations["activateSms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/deactivate/sms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Switch SMS codes off */
        post: operations["deactivateSms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/request-sms-sent": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a challenge's code by SMS */
        post: operations["sendSignInSms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/verify-sms-login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Answer a challenge with the code from an SMS */
        post: operations["signInWithSms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/u2f/devices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's security keys */
        get: operations["listKeys"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/u2f/register-request": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** WebAuthn options for registering a security key */
        post: operations["startKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/u2f/register-verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Store a security key, and switch security keys on */
        post: operations["registerKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/u2f/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Rename a security key */
        put: operations["renameKey"];
        post?: never;
        /** Delete a security key */
        delete: operations["deleteKey"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/u2f/enable": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Switch security keys on */
        post: operations["enableKeys"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/u2f/disable": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Switch security keys off, keeping them */
        post: operations["disableKeys"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/u2f/auth-request": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** WebAuthn options for answering a challenge with one of the account's keys */
        post: operations["askForKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/u2f/auth-verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Answer a challenge with a security key's signature */
        post: operations["signInWithKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/files/{entity}/{id}/{field}/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A record's file, at the signed URL that the record carries */
        get: operations["downloadFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/history/{entity}/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A record's changes, newest first, for whoever may read the record */
        get: operations["recordHistory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/comments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The comments on the journal entry with this id, oldest first */
        get: operations["entryComments"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/journal-entries/{id}/share": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The links made to an entry, newest first */
        get: operations["entryLinks"];
        put?: never;
        /** Make a link that opens the entry once */
        post: operations["shareEntry"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/journal-entries/{id}/share/{linkId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke a link */
        delete: operations["revokeLink"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/getLinkDetails/link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The state of a shared link, without using it up. No row if it is unknown, revoked or altered. */
        post: operations["linkDetails"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/shared-entries/{shareId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The entry behind a share id, once. Also served at /api/v1/journal-entries/{shareId}. */
        get: operations["openSharedEntry"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The newest few records that hold a text, from each list that the caller may read */
        get: operations["searchRecords"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/activate-license": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take a seat for a machine, or keep the one that it has */
        post: operations["activateLicense"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/check-license": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Succeeds while the machine holds a seat of a valid license */
        post: operations["checkLicense"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/release-license": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give a machine's seat back */
        post: operations["releaseLicense"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/license/download/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The license file, for a person or the client's machine */
        get: operations["downloadLicense"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/license/copy/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The license file as base64 text */
        get: operations["copyLicense"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/license-keys/{softwareId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What a software needs to verify and to decrypt its license files */
        get: operations["licenseKeys"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/upload-encrypted-license": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Verify a license file, and bring its license back if that was deleted */
        post: operations["uploadLicense"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/check/token-validity": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What a mailed link is for, and whether it still works. It does not use the link up. */
        get: operations["checkLink"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/renew-link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mail a new link in place of an expired one for resetting a password or verifying an address */
        post: operations["renewLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/user/forgot-password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mail a reset link. The answer is the same whether or not the account exists. */
        post: operations["forgotPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/resend-verification-email": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mail a Pending account its link again. The answer is the same whether or not there is one. */
        post: operations["resendVerificationEmail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/invitation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mail an invitation to sign up.
         * @description Only those who may create users are told that an address is registered. For others its owner is mailed.
         */
        post: operations["sendInvitation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/undelivered-messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The messages that are stuck or were given up, newest first */
        get: operations["undeliveredMessages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/undelivered-messages/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Try the stuck messages again without waiting */
        post: operations["retryMessages"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/undelivered-messages/dismiss": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take messages that were given up off the list */
        post: operations["dismissMessages"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/notifications": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's hundred newest notifications, or the hundred before one */
        get: operations["ownNotifications"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/notifications/unread": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How many of the caller's notifications are unread */
        get: operations["unreadNotifications"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/notifications/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark some of the caller's notifications as read, or without ids all of them */
        post: operations["readNotifications"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/user/reset-password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Set a password, derived with 55 iterations, from a mailed link. It signs nobody in. */
        post: operations["resetPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/user/change-password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Change one's password, which ends the account's other logins */
        post: operations["changePassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/user/{id}/data": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A zip of all that is held about a person, for themselves or an administrator */
        get: operations["personalData"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/personal-data": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The same zip, private parts included, for whoever was mailed this token */
        get: operations["personalDataByLink"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/preferences": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's columns and saved views, by entity */
        get: operations["ownPreferences"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/preferences/{list}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Replace the given parts of the caller's preference for one list */
        put: operations["savePreference"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/preferences/{list}/changes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Change one column or one saved view, and keep the others as they are now */
        post: operations["changePreference"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/report": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Scan Reports: list */
        get: operations["listReport"];
        put?: never;
        /** Ask for a report of the ML scans that match */
        post: operations["requestReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/report/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give up a report that is not finished */
        post: operations["cancelReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/download-report": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A completed report's file */
        get: operations["downloadReport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/retention": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Each kind of data that can be deleted by its age, and for how long it is kept */
        get: operations["retentionPeriods"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/retention/{kind}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set a period, and begin to delete what is older */
        put: operations["setRetention"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/retention/{kind}/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What this period would delete now. It changes nothing. */
        get: operations["previewRetention"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/ml-scan": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** ML Scan Results: list */
        get: operations["listMlScan"];
        put?: never;
        /** A scanner reports one result */
        post: operations["submitScan"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/ml-scan/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A scanner reports many results. One that is not valid refuses them all. */
        post: operations["submitScans"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign in with the derived password */
        post: operations["login"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/login/params": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The iteration count to derive an account's password with */
        get: operations["loginParams"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/logout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End the caller's login */
        post: operations["logout"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/renew-token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A new token for the caller's login, within its absolute limit */
        post: operations["renewToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/login-sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's logins, the current one first */
        get: operations["listLogins"];
        put?: never;
        post?: never;
        /** End all of the caller's logins but the current one */
        delete: operations["endOtherLogins"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/login-session": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The login that makes this call */
        get: operations["readCurrentLogin"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/login-session/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** End one of the caller's logins */
        delete: operations["endOneLogin"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/permissions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What the caller may do */
        get: operations["ownPermissions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/setup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Succeeds while the link printed at start still works */
        get: operations["checkSetupLink"];
        put?: never;
        /** Create the first administrator, with the token of the link printed at start */
        post: operations["createFirstAdministrator"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/shared-views/{entity}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The views of one list that are shared with the caller's profile */
        get: operations["listSharedViews"];
        put?: never;
        /** Give every account of a profile a view, in place of the one of that name */
        post: operations["shareView"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/shared-views/{entity}/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Take a view away from its profile */
        delete: operations["unshareView"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/user/signup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create a Pending account, and mail the link that verifies the address
         * @description A registered address gets the same answer, with an id that no account has, and its owner is mailed.
         */
        post: operations["signUp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/verify-email": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make a Pending account Active, with its mailed token and the password chosen at sign-up */
        post: operations["verifyEmail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/login-session/socket-token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A token that opens the WebSocket at /socket/{socketToken}, for the next ten minutes */
        get: operations["socketToken"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/add-software-key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Give a software its public key, as PEM text or as a file. Empty text removes it */
        put: operations["addSoftwareKey"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/softwares-platform": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Which software is assigned to which platform */
        get: operations["listSoftwarePlatforms"];
        put?: never;
        /** Replace the platforms of a software */
        post: operations["assignPlatforms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/software-submodules": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change the submodule whose id is in the body */
        put: operations["updateSubmoduleByBody"];
        /** Submodules: create */
        post: operations["createSubmodule"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/dashboard/clients-softwares/total-count": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How many clients and how much software the caller may read */
        get: operations["countClientsAndSoftware"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/dashboard/software/total-clients": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** For each software that is assigned, to how many clients; most first */
        get: operations["clientsBySoftware"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/dashboard/software/total-download-requests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** For each software that was downloaded, how often; most first */
        get: operations["downloadsBySoftware"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/client-platform/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether an address is a registered platform's, and whether people may sign up there */
        get: operations["verifyPlatform"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/client-platform/list-of-platform-users": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The users who belong to the software `id`. It takes the other parameters of the users list too. */
        get: operations["listPlatformUsers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/sso/code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** An access code for a platform, for an account that is signed in already */
        post: operations["mintAccessCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/sso/token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A token for one platform alone, to append to its address */
        post: operations["mintPlatformToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/sso/exchange": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A platform's server trades an access code, once and within 60 seconds, for the user and a token */
        post: operations["exchangeAccessCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/redirect-token-validity": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whose a platform's token is, while the login behind it lasts. Compare `redirect_uri` with your own. */
        get: operations["checkPlatformToken"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/sso/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The JSON Web Key Set that verifies a platform's token */
        get: operations["platformKeys"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/staff-sign-in/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Begin a sign-in at the identity provider */
        post: operations["startStaffSignIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/staff-sign-in/link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Begin a sign-in that links the caller's own account to the identity provider */
        post: operations["startStaffLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/staff-sign-in/finish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign in with the identity provider's answer */
        post: operations["finishStaffSignIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/user/{id}/staff-link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Let a sign-in with this account's verified address link it, within seven days */
        post: operations["approveStaffLink"];
        /** Take an account's link to the identity provider away, or its approval */
        delete: operations["removeStaffLink"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/sysLogSetting/{id}/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send the collector a test message */
        post: operations["testSyslogSetting"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/check-server": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Health check */
        get: operations["checkServer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/openapi.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** This description */
        get: operations["apiDescription"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/role": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The roles */
        get: operations["listRoles"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tasks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's long tasks that are running */
        get: operations["ownTasks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tasks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One of the caller's long tasks, until a day after its end */
        get: operations["readTask"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tasks/{id}/stop": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Asks a stoppable task to take no further step */
        post: operations["stopTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/therapists/data": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The users assigned to a therapist, who is the caller unless named */
        get: operations["therapistUsers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/therapists/dashboardcounts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How many users a therapist has, by status, and how many journal entries they have written */
        get: operations["therapistCounts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/therapists/chatdashboardcounts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's own chats, their messages and those of them that are unread */
        get: operations["therapistChatCounts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/service-token/{id}/revoke": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End a service token for good, and keep its record */
        post: operations["revokeServiceToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/exports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A signed URL at which a browser downloads an export. It needs the entity's export permission. */
        post: operations["createExportLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/exports/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How far the download of one's own export is */
        get: operations["exportProgress"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/exports/{id}/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An export, at its signed URL */
        get: operations["downloadExport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/trash/{entity}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * An entity's deleted records, for whoever may read and delete them
         * @description A nested list's parent narrows it, as in `?softwareId=5`.
         */
        get: operations["listTrash"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/trash/{entity}/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Deletes a record in the trash for good, with its files */
        delete: operations["deleteFromTrash"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/trash/{entity}/{id}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Restores a record under its id, with its files. It needs the permission to create as well. */
        post: operations["restoreFromTrash"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/usage/{entity}/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What refers to a record, among the rows that the caller may read */
        get: operations["recordUsage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/user/{id}/resend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mail a new link to an account that is Pending or has no password */
        post: operations["resendUserLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/user/{id}/end-logins": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign an account out everywhere */
        post: operations["endUserLogins"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/user/{id}/reset-second-factor": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take every second factor from another account, and sign it out */
        post: operations["resetUserFactors"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/version/download/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A version's build, whole or by range, for a person or a client's machine */
        get: operations["downloadVersion"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/submodule-version/download/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A submodule version's build, whole or by range, for a person or a client's machine */
        get: operations["downloadSubmoduleVersion"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/latest-version": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The latest version of a software or a submodule for a machine's platform */
        get: operations["latestVersion"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/install-software": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Installed Software: list */
        get: operations["listInstallation"];
        put?: never;
        /** A machine reports the version or the submodule version that it has installed */
        post: operations["reportInstall"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/webhook/{id}/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send the receiver a test message, and wait for its answer */
        post: operations["testWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/webhook/{id}/secret": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Replace the secret, and answer with the new one */
        post: operations["replaceWebhookSecret"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/webhook-delivery/{id}/resend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a message again, or a waiting one now */
        post: operations["resendDelivery"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/body-sensation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Body Sensation: list */
        get: operations["listBodySensation"];
        put?: never;
        /** Body Sensation: create */
        post: operations["createBodySensation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/body-sensation/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Body Sensation: export */
        get: operations["exportBodySensation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/body-sensation/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Body Sensation: import */
        post: operations["importBodySensation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/body-sensation/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Body Sensation: update up to 1,000 rows, all or none */
        post: operations["batchBodySensation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/body-sensation/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Body Sensation: read */
        get: operations["readBodySensation"];
        /** Body Sensation: update */
        put: operations["updateBodySensation"];
        post?: never;
        /** Body Sensation: delete */
        delete: operations["deleteBodySensation"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/body-sensation/{id}/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Body Sensation: move */
        post: operations["moveBodySensation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/client": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Clients: list */
        get: operations["listClient"];
        put?: never;
        /** Clients: create */
        post: operations["createClient"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/client/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Clients: export */
        get: operations["exportClient"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/client/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Clients: import */
        post: operations["importClient"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/client/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Clients: update up to 1,000 rows, all or none */
        post: operations["batchClient"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/client/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Clients: read */
        get: operations["readClient"];
        /** Clients: update */
        put: operations["updateClient"];
        post?: never;
        /** Clients: delete */
        delete: operations["deleteClient"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/comments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Comments: list */
        get: operations["listComment"];
        put?: never;
        /** Comments: create */
        post: operations["createComment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/comments/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Comments: export */
        get: operations["exportComment"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/comments/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Comments: import */
        post: operations["importComment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/comments/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Comments: update up to 1,000 rows, all or none */
        post: operations["batchComment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/comment/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Comments: read */
        get: operations["readComment"];
        /** Comments: update */
        put: operations["updateComment"];
        post?: never;
        /** Comments: delete */
        delete: operations["deleteComment"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/emotion": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Emotions: list */
        get: operations["listEmotion"];
        put?: never;
        /** Emotions: create */
        post: operations["createEmotion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/emotion/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Emotions: export */
        get: operations["exportEmotion"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/emotion/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Emotions: import */
        post: operations["importEmotion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/emotion/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Emotions: update up to 1,000 rows, all or none */
        post: operations["batchEmotion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/emotion/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Emotions: read */
        get: operations["readEmotion"];
        /** Emotions: update */
        put: operations["updateEmotion"];
        post?: never;
        /** Emotions: delete */
        delete: operations["deleteEmotion"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/emotion/{id}/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Emotions: move */
        post: operations["moveEmotion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/gallery": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Gallery: list */
        get: operations["listGallery"];
        put?: never;
        /** Gallery: create */
        post: operations["createGallery"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/gallery/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Gallery: export */
        get: operations["exportGallery"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/gallery/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Gallery: import */
        post: operations["importGallery"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/gallery/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Gallery: update up to 1,000 rows, all or none */
        post: operations["batchGallery"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/gallery/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Gallery: read */
        get: operations["readGallery"];
        /** Gallery: update */
        put: operations["updateGallery"];
        post?: never;
        /** Gallery: delete */
        delete: operations["deleteGallery"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/gallery/{id}/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Gallery: move */
        post: operations["moveGallery"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/install-software/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Installed Software: export */
        get: operations["exportInstallation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/install-software/client/{clientId}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Installed Software: export */
        get: operations["exportInstallationByClientId"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/install-software/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Installed Software: read */
        get: operations["readInstallation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/install-software/client/{clientId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Installed Software: list */
        get: operations["listInstallationByClientId"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/invoice": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Invoices: list */
        get: operations["listInvoice"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/invoice/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Invoices: export */
        get: operations["exportInvoice"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/invoice/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Invoices: read */
        get: operations["readInvoice"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/ipfilter": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** IP Firewall: list */
        get: operations["listIpFilter"];
        put?: never;
        /** IP Firewall: create */
        post: operations["createIpFilter"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/ipfilter/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** IP Firewall: export */
        get: operations["exportIpFilter"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/ipfilter/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** IP Firewall: import */
        post: operations["importIpFilter"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/ipfilter/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** IP Firewall: update up to 1,000 rows, all or none */
        post: operations["batchIpFilter"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/ipfilter/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** IP Firewall: read */
        get: operations["readIpFilter"];
        /** IP Firewall: update */
        put: operations["updateIpFilter"];
        post?: never;
        /** IP Firewall: delete */
        delete: operations["deleteIpFilter"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/journal-entries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Journal Entries: list */
        get: operations["listJournalEntry"];
        put?: never;
        /** Journal Entries: create */
        post: operations["createJournalEntry"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/journal-entries/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Journal Entries: export */
        get: operations["exportJournalEntry"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/journal-entries/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Journal Entries: import */
        post: operations["importJournalEntry"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/journal-entries/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Journal Entries: update up to 1,000 rows, all or none */
        post: operations["batchJournalEntry"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/journal-entries/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Journal Entries: read */
        get: operations["readJournalEntry"];
        /** Journal Entries: update */
        put: operations["updateJournalEntry"];
        post?: never;
        /** Journal Entries: delete */
        delete: operations["deleteJournalEntry"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/get-licenses": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Licenses: list */
        get: operations["listLicense"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/get-licenses/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Licenses: export */
        get: operations["exportLicense"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/get-licenses/{clientId}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Licenses: export */
        get: operations["exportLicenseByClientId"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/get-licenses/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Licenses: import */
        post: operations["importLicense"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/get-licenses/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Licenses: update up to 1,000 rows, all or none */
        post: operations["batchLicense"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/license/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Licenses: read */
        get: operations["readLicense"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/license": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Licenses: update */
        put: operations["updateLicense"];
        /** Licenses: create */
        post: operations["createLicense"];
        /** Licenses: delete */
        delete: operations["deleteLicense"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/get-licenses/{clientId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Licenses: list */
        get: operations["listLicenseByClientId"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/get-license-instance-list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** License Instances: list */
        get: operations["listLicenseInstance"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/get-license-instance-list/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** License Instances: export */
        get: operations["exportLicenseInstance"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/get-license-instance-list/{licenseId}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** License Instances: export */
        get: operations["exportLicenseInstanceByLicenseId"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/get-license-instance-list/{clientId}/{softwareId}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** License Instances: export */
        get: operations["exportLicenseInstanceByClientId"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/get-license-instance-list/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** License Instances: update up to 1,000 rows, all or none */
        post: operations["batchLicenseInstance"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/license-instance/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** License Instances: read */
        get: operations["readLicenseInstance"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/update-license-instance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** License Instances: update */
        put: operations["updateLicenseInstance"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/delete-license-instance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** License Instances: delete */
        delete: operations["deleteLicenseInstance"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/get-license-instance-list/{licenseId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** License Instances: list */
        get: operations["listLicenseInstanceByLicenseId"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/get-license-instance-list/{clientId}/{softwareId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** License Instances: list */
        get: operations["listLicenseInstanceByClientId"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/get-license-templates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** License Templates: list */
        get: operations["listLicenseTemplate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/get-license-templates/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** License Templates: export */
        get: operations["exportLicenseTemplate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/get-license-templates/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** License Templates: import */
        post: operations["importLicenseTemplate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/get-license-templates/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** License Templates: update up to 1,000 rows, all or none */
        post: operations["batchLicenseTemplate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/license-template/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** License Templates: read */
        get: operations["readLicenseTemplate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/license-template": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** License Templates: update */
        put: operations["updateLicenseTemplate"];
        /** License Templates: create */
        post: operations["createLicenseTemplate"];
        /** License Templates: delete */
        delete: operations["deleteLicenseTemplate"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/ml-scan/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** ML Scan Results: export */
        get: operations["exportMlScan"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/ml-scan/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** ML Scan Results: read */
        get: operations["readMlScan"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/payment": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Payments: list */
        get: operations["listPayment"];
        put?: never;
        /** Payments: create */
        post: operations["createPayment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/payment/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Payments: export */
        get: operations["exportPayment"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/payment/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Payments: import */
        post: operations["importPayment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/payment/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Payments: read */
        get: operations["readPayment"];
        put?: never;
        post?: never;
        /** Payments: delete */
        delete: operations["deletePayment"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/perception": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Perception: list */
        get: operations["listPerception"];
        put?: never;
        /** Perception: create */
        post: operations["createPerception"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/perception/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Perception: export */
        get: operations["exportPerception"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/perception/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Perception: import */
        post: operations["importPerception"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/perception/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Perception: update up to 1,000 rows, all or none */
        post: operations["batchPerception"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/perception/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Perception: read */
        get: operations["readPerception"];
        /** Perception: update */
        put: operations["updatePerception"];
        post?: never;
        /** Perception: delete */
        delete: operations["deletePerception"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/perception/{id}/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Perception: move */
        post: operations["movePerception"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/permission-profile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Permission Profiles: list */
        get: operations["listPermissionProfile"];
        put?: never;
        /** Permission Profiles: create */
        post: operations["createPermissionProfile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/permission-profile/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Permission Profiles: export */
        get: operations["exportPermissionProfile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/permission-profile/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Permission Profiles: import */
        post: operations["importPermissionProfile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/permission-profile/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Permission Profiles: update up to 1,000 rows, all or none */
        post: operations["batchPermissionProfile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/permission-profile/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Permission Profiles: read */
        get: operations["readPermissionProfile"];
        /** Permission Profiles: update */
        put: operations["updatePermissionProfile"];
        post?: never;
        /** Permission Profiles: delete */
        delete: operations["deletePermissionProfile"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/plan": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Plans: list */
        get: operations["listPlan"];
        put?: never;
        /** Plans: create */
        post: operations["createPlan"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/plan/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Plans: export */
        get: operations["exportPlan"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/plan/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Plans: import */
        post: operations["importPlan"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/plan/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Plans: update up to 1,000 rows, all or none */
        post: operations["batchPlan"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/plan/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Plans: read */
        get: operations["readPlan"];
        /** Plans: update */
        put: operations["updatePlan"];
        post?: never;
        /** Plans: delete */
        delete: operations["deletePlan"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/platform": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Platforms: list */
        get: operations["listPlatform"];
        put?: never;
        /** Platforms: create */
        post: operations["createPlatform"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/platform/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Platforms: export */
        get: operations["exportPlatform"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/software/platform/{softwareId}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Platforms: export */
        get: operations["exportPlatformBySoftwareId"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/platform/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Platforms: import */
        post: operations["importPlatform"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/platform/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Platforms: update up to 1,000 rows, all or none */
        post: operations["batchPlatform"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/platform/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Platforms: read */
        get: operations["readPlatform"];
        /** Platforms: update */
        put: operations["updatePlatform"];
        post?: never;
        /** Platforms: delete */
        delete: operations["deletePlatform"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/software/platform/{softwareId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Platforms: list */
        get: operations["listPlatformBySoftwareId"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/report/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Scan Reports: export */
        get: operations["exportReport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/report/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Scan Reports: read */
        get: operations["readReport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/second-emotion": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Feelings: list */
        get: operations["listSecondEmotion"];
        put?: never;
        /** Feelings: create */
        post: operations["createSecondEmotion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/second-emotion/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Feelings: export */
        get: operations["exportSecondEmotion"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/second-emotion/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Feelings: import */
        post: operations["importSecondEmotion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/second-emotion/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Feelings: update up to 1,000 rows, all or none */
        post: operations["batchSecondEmotion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/second-emotion/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Feelings: read */
        get: operations["readSecondEmotion"];
        /** Feelings: update */
        put: operations["updateSecondEmotion"];
        post?: never;
        /** Feelings: delete */
        delete: operations["deleteSecondEmotion"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/second-emotion/{id}/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Feelings: move */
        post: operations["moveSecondEmotion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/service-token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Service Tokens: list */
        get: operations["listServiceToken"];
        put?: never;
        /** Service Tokens: create */
        post: operations["createServiceToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/service-token/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Service Tokens: export */
        get: operations["exportServiceToken"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/service-token/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Service Tokens: read */
        get: operations["readServiceToken"];
        put?: never;
        post?: never;
        /** Service Tokens: delete */
        delete: operations["deleteServiceToken"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/client-platform": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Software: list */
        get: operations["listSoftware"];
        put?: never;
        /** Software: create */
        post: operations["createSoftware"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/client-platform/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Software: export */
        get: operations["exportSoftware"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/client/software/{assignedToId}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Software: export */
        get: operations["exportSoftwareByAssignedToId"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/client-platform/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Software: import */
        post: operations["importSoftware"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/client-platform/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Software: update up to 1,000 rows, all or none */
        post: operations["batchSoftware"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/client-platform/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Software: read */
        get: operations["readSoftware"];
        /** Software: update */
        put: operations["updateSoftware"];
        post?: never;
        /** Software: delete */
        delete: operations["deleteSoftware"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/client/software/{assignedToId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Software: list */
        get: operations["listSoftwareByAssignedToId"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/software-submodules-all": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Submodules: list */
        get: operations["listSubmodule"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/software-submodules-all/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Submodules: export */
        get: operations["exportSubmodule"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/software-submodules/software/{softwareId}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Submodules: export */
        get: operations["exportSubmoduleBySoftwareId"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/client/{assignedToId}/software/{softwareId}/submodule/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Submodules: export */
        get: operations["exportSubmoduleByAssignedToId"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/software-submodules-all/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Submodules: import */
        post: operations["importSubmodule"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/software-submodules-all/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Submodules: update up to 1,000 rows, all or none */
        post: operations["batchSubmodule"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/software-submodules/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Submodules: read */
        get: operations["readSubmodule"];
        /** Submodules: update */
        put: operations["updateSubmodule"];
        post?: never;
        /** Submodules: delete */
        delete: operations["deleteSubmodule"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/software-submodules/software/{softwareId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Submodules: list */
        get: operations["listSubmoduleBySoftwareId"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/client/{assignedToId}/software/{softwareId}/submodule": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Submodules: list */
        get: operations["listSubmoduleByAssignedToId"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/submodule-version": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Submodule Versions: list */
        get: operations["listSubmoduleVersion"];
        put?: never;
        /** Submodule Versions: create */
        post: operations["createSubmoduleVersion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/submodule-version/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Submodule Versions: export */
        get: operations["exportSubmoduleVersion"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/submodule-version/submodule/{submoduleId}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Submodule Versions: export */
        get: operations["exportSubmoduleVersionBySubmoduleId"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/submodule-version/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Submodule Versions: import */
        post: operations["importSubmoduleVersion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/submodule-version/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Submodule Versions: update up to 1,000 rows, all or none */
        post: operations["batchSubmoduleVersion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/submodule-version/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Submodule Versions: read */
        get: operations["readSubmoduleVersion"];
        /** Submodule Versions: update */
        put: operations["updateSubmoduleVersion"];
        post?: never;
        /** Submodule Versions: delete */
        delete: operations["deleteSubmoduleVersion"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/submodule-version/submodule/{submoduleId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Submodule Versions: list */
        get: operations["listSubmoduleVersionBySubmoduleId"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/subscription": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Subscriptions: list */
        get: operations["listSubscription"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/subscription/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Subscriptions: export */
        get: operations["exportSubscription"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/subscription/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Subscriptions: read */
        get: operations["readSubscription"];
        put?: never;
        post?: never;
        /** Subscriptions: delete */
        delete: operations["deleteSubscription"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/sysLogSettings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Syslog Settings: list */
        get: operations["listSyslogSetting"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/sysLogSettings/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Syslog Settings: export */
        get: operations["exportSyslogSetting"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/sysLogSettings/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Syslog Settings: import */
        post: operations["importSyslogSetting"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/sysLogSettings/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Syslog Settings: update up to 1,000 rows, all or none */
        post: operations["batchSyslogSetting"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/sysLogSetting/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Syslog Settings: read */
        get: operations["readSyslogSetting"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/sysLogSetting": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Syslog Settings: update */
        put: operations["updateSyslogSetting"];
        /** Syslog Settings: create */
        post: operations["createSyslogSetting"];
        /** Syslog Settings: delete */
        delete: operations["deleteSyslogSetting"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/event-viewer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** System Events: list */
        get: operations["listSystemEvent"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/event-viewer/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** System Events: export */
        get: operations["exportSystemEvent"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/event-viewer/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** System Events: read */
        get: operations["readSystemEvent"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/third-emotion": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Experience: list */
        get: operations["listThirdEmotion"];
        put?: never;
        /** Experience: create */
        post: operations["createThirdEmotion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/third-emotion/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Experience: export */
        get: operations["exportThirdEmotion"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/third-emotion/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Experience: import */
        post: operations["importThirdEmotion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/third-emotion/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Experience: update up to 1,000 rows, all or none */
        post: operations["batchThirdEmotion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/third-emotion/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Experience: read */
        get: operations["readThirdEmotion"];
        /** Experience: update */
        put: operations["updateThirdEmotion"];
        post?: never;
        /** Experience: delete */
        delete: operations["deleteThirdEmotion"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/third-emotion/{id}/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Experience: move */
        post: operations["moveThirdEmotion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/user": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Users: list */
        get: operations["listUser"];
        put?: never;
        /** Users: create */
        post: operations["createUser"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/user/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Users: export */
        get: operations["exportUser"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/client-user/{clientId}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Users: export */
        get: operations["exportUserByClientId"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/user/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Users: import */
        post: operations["importUser"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/user/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Users: update up to 1,000 rows, all or none */
        post: operations["batchUser"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/user/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Users: read */
        get: operations["readUser"];
        /** Users: update */
        put: operations["updateUser"];
        post?: never;
        /** Users: delete */
        delete: operations["deleteUser"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/client-user/{clientId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Users: list */
        get: operations["listUserByClientId"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/version": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Versions: list */
        get: operations["listVersion"];
        put?: never;
        /** Versions: create */
        post: operations["createVersion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/version/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Versions: export */
        get: operations["exportVersion"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/version/software/{softwareId}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Versions: export */
        get: operations["exportVersionBySoftwareId"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/version/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Versions: import */
        post: operations["importVersion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/version/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Versions: update up to 1,000 rows, all or none */
        post: operations["batchVersion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/version/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Versions: read */
        get: operations["readVersion"];
        /** Versions: update */
        put: operations["updateVersion"];
        post?: never;
        /** Versions: delete */
        delete: operations["deleteVersion"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/version/software/{softwareId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Versions: list */
        get: operations["listVersionBySoftwareId"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/video": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Videos: list */
        get: operations["listVideo"];
        put?: never;
        /** Videos: create */
        post: operations["createVideo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/video/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Videos: export */
        get: operations["exportVideo"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/video/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Videos: import */
        post: operations["importVideo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/video/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Videos: update up to 1,000 rows, all or none */
        post: operations["batchVideo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/video/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Videos: read */
        get: operations["readVideo"];
        /** Videos: update */
        put: operations["updateVideo"];
        post?: never;
        /** Videos: delete */
        delete: operations["deleteVideo"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/video/{id}/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Videos: move */
        post: operations["moveVideo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/webhook": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Webhooks: list */
        get: operations["listWebhook"];
        put?: never;
        /** Webhooks: create */
        post: operations["createWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/webhook/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Webhooks: export */
        get: operations["exportWebhook"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/webhook/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Webhooks: update up to 1,000 rows, all or none */
        post: operations["batchWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/webhook/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Webhooks: read */
        get: operations["readWebhook"];
        /** Webhooks: update */
        put: operations["updateWebhook"];
        post?: never;
        /** Webhooks: delete */
        delete: operations["deleteWebhook"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/webhook-delivery": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Webhook Deliveries: list */
        get: operations["listWebhookDelivery"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/webhook-delivery/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Webhook Deliveries: export */
        get: operations["exportWebhookDelivery"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/webhook-delivery/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Webhook Deliveries: read */
        get: operations["readWebhookDelivery"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/whatICanDo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What I Can Do Now: list */
        get: operations["listWhatICanDo"];
        put?: never;
        /** What I Can Do Now: create */
        post: operations["createWhatICanDo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/whatICanDo/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What I Can Do Now: export */
        get: operations["exportWhatICanDo"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/whatICanDo/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What I Can Do Now: import */
        post: operations["importWhatICanDo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/whatICanDo/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What I Can Do Now: update up to 1,000 rows, all or none */
        post: operations["batchWhatICanDo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/whatICanDo/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What I Can Do Now: read */
        get: operations["readWhatICanDo"];
        /** What I Can Do Now: update */
        put: operations["updateWhatICanDo"];
        post?: never;
        /** What I Can Do Now: delete */
        delete: operations["deleteWhatICanDo"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/whatICanDo/{id}/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What I Can Do Now: move */
        post: operations["moveWhatICanDo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/whatINeed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What I Need: list */
        get: operations["listWhatINeed"];
        put?: never;
        /** What I Need: create */
        post: operations["createWhatINeed"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/whatINeed/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What I Need: export */
        get: operations["exportWhatINeed"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/whatINeed/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What I Need: import */
        post: operations["importWhatINeed"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/whatINeed/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What I Need: update up to 1,000 rows, all or none */
        post: operations["batchWhatINeed"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/whatINeed/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What I Need: read */
        get: operations["readWhatINeed"];
        /** What I Need: update */
        put: operations["updateWhatINeed"];
        post?: never;
        /** What I Need: delete */
        delete: operations["deleteWhatINeed"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/whatINeed/{id}/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What I Need: move */
        post: operations["moveWhatINeed"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/white-listed-ip": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whitelisted IPs: list */
        get: operations["listWhitelistedIp"];
        put?: never;
        /** Whitelisted IPs: create */
        post: operations["createWhitelistedIp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/white-listed-ip/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whitelisted IPs: export */
        get: operations["exportWhitelistedIp"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/white-listed-ip/client/{clientId}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whitelisted IPs: export */
        get: operations["exportWhitelistedIpByClientId"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/white-listed-ip/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Whitelisted IPs: import */
        post: operations["importWhitelistedIp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/white-listed-ip/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Whitelisted IPs: update up to 1,000 rows, all or none */
        post: operations["batchWhitelistedIp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/white-listed-ip/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whitelisted IPs: read */
        get: operations["readWhitelistedIp"];
        /** Whitelisted IPs: update */
        put: operations["updateWhitelistedIp"];
        post?: never;
        /** Whitelisted IPs: delete */
        delete: operations["deleteWhitelistedIp"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/white-listed-ip/client/{clientId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whitelisted IPs: list */
        get: operations["listWhitelistedIpByClientId"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/withwhomorwhat": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** With Whom Or What Situation: list */
        get: operations["listWithWhomOrWhat"];
        put?: never;
        /** With Whom Or What Situation: create */
        post: operations["createWithWhomOrWhat"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/withwhomorwhat/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** With Whom Or What Situation: export */
        get: operations["exportWithWhomOrWhat"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/withwhomorwhat/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** With Whom Or What Situation: import */
        post: operations["importWithWhomOrWhat"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/withwhomorwhat/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** With Whom Or What Situation: update up to 1,000 rows, all or none */
        post: operations["batchWithWhomOrWhat"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/withwhomorwhat/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** With Whom Or What Situation: read */
        get: operations["readWithWhomOrWhat"];
        /** With Whom Or What Situation: update */
        put: operations["updateWithWhomOrWhat"];
        post?: never;
        /** With Whom Or What Situation: delete */
        delete: operations["deleteWithWhomOrWhat"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/withwhomorwhat/{id}/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** With Whom Or What Situation: move */
        post: operations["moveWithWhomOrWhat"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Failure: {
            status: number;
            message: string;
            errors: string | {
                msg: string;
                param?: string;
                row?: number;
                args?: {
                    [key: string]: unknown;
                };
            }[];
        };
        /** @description One time that somebody else saw, took or changed a person's data. */
        DataAccess: {
            /** @description The event's. */
            id: number;
            /** Format: date-time */
            createdAt: string;
            /** @description Null for whoever opened a shared link. */
            user: string | null;
            action: string;
            /** @description Null for all of the person's data. */
            entity: string | null;
            /** @description Null where it was a list of rows. */
            recordId: number | null;
            /** @description Only for those who may read events. */
            ipaddress: string | null;
        };
        AttentionItem: {
            kind: string;
            count: number;
            message: string;
            /** @description The console's path of the list that shows them. */
            link: string;
        };
        BackupRun: {
            id: number;
            /**
             * Format: date-time
             * @description The moment whose data it holds.
             */
            startedAt: string;
            /** @description The folder or the bucket. */
            place: string;
            /** @description Null if nothing was stored. */
            file: string | null;
            /** @description In bytes. */
            size: number | null;
            error: string | null;
            /** Format: date-time */
            removedAt: string | null;
        };
        BackupStatus: {
            schedule: string | null;
            keep: number;
            /** Format: date-time */
            nextAt: string | null;
            isRunning: boolean;
            lastGood?: components["schemas"]["BackupRun"];
            runs: components["schemas"]["BackupRun"][];
        };
        OfferedPlan: {
            id: number;
            name: string;
            description?: string | null;
            amount: number;
            currency: string;
            period: string;
        };
        /** @description Money paid on invoices that were voided. It goes towards the next invoices in its currency. */
        Credit: {
            amount: number;
            currency: string;
        }[];
        /** @description What an action would do today. Invoices are given by their numbers. */
        BillingOutcome: {
            voided: string[];
            stillDue: string[];
            credit: components["schemas"]["Credit"];
        };
        OwnBilling: {
            /** @description paid, unpaid, or null for anyone but a therapist. */
            billingStatus: string | null;
            subscription?: {
                planId: number;
                /** Format: date */
                renewsOn: string;
            };
            credit: components["schemas"]["Credit"];
            /**
             * Format: date
             * @description When a plan that is chosen today starts.
             */
            nextPlanStartsOn: string;
            ifChanged: components["schemas"]["BillingOutcome"];
            ifCancelled: components["schemas"]["BillingOutcome"];
            plans: components["schemas"]["OfferedPlan"][];
            invoices: components["schemas"]["InvoiceRecord"][];
        };
        ChatPerson: {
            id: number;
            firstName: string;
            lastName: string;
            /** @description Of a contact whose account the caller may read. */
            email?: string;
        };
        ChatMessage: {
            id: number;
            chatId: number;
            senderId: number;
            senderName: string;
            /** @description The name in its place for one who may not read that account. */
            sender_email: string;
            message: string;
            clientKey?: string | null;
            /** Format: date-time */
            createdAt: string;
        };
        Chat: {
            id: number;
            isGroup: boolean;
            title?: string | null;
            members: components["schemas"]["ChatPerson"][];
            unread: number;
            /** @description Only when one chat is read. */
            mayWrite?: boolean;
            /** Format: date-time */
            usedAt: string;
            lastMessage?: components["schemas"]["ChatMessage"];
            /** Format: date-time */
            createdAt: string;
        };
        ClientAssignment: {
            clientId: number;
            softwares: number[];
            submodules: number[];
        };
        DeletionEffect: {
            entity: string;
            /**
             * @description The rows go too, lose their link, or hold the delete back.
             * @enum {string}
             */
            effect: "cascade" | "clear" | "restrict";
            /** @description Null for sensitive rows that the caller may not read. */
            count: number | null;
        };
        AuditFault: {
            eventId: number;
            /** @enum {string} */
            kind: "altered" | "removed" | "inserted" | "replaced";
        };
        AuditResult: {
            intact: boolean;
            /** @description How many events were found whole. */
            checked: number;
            /** @description How many of the oldest events retention has removed. */
            pruned?: number;
            /** @description How many of the given checkpoints are of this trail's kept events. */
            checkpoints: number;
            fault?: components["schemas"]["AuditFault"];
        };
        PasswordProof: {
            /** @description Derived as for sign-in. */
            password: string;
        };
        SecurityKey: {
            id: number;
            devicename: string;
            createdAt: string;
            lastUsedAt: string | null;
        };
        SecondFactors: {
            activeAuth: {
                otp: boolean;
                sms: boolean;
                u2f: boolean;
            };
            defaultAuthMethod: number | null;
            /** @description The verified number that codes go to. */
            phoneNumber: string | null;
            devices: components["schemas"]["SecurityKey"][];
            recoveryCodesLeft: number;
            /** @description The account may not be without a second factor. */
            required: boolean;
            /** @description Only in the answer that made them. */
            recoveryCodes?: string[];
        };
        WebAuthnJson: {
            [key: string]: unknown;
        };
        History: {
            /**
             * Format: date-time
             * @description The record's own.
             */
            updatedAt: string;
            next?: number;
            entries: {
                id: number;
                /** Format: date-time */
                at: string;
                user: string | null;
                action: string;
                changes: {
                    field: string;
                    before?: {
                        [key: string]: unknown;
                    };
                    after?: {
                        [key: string]: unknown;
                    };
                }[];
            }[];
        };
        SharedLink: {
            id: number;
            link: string;
            notes?: string | null;
            /** Format: date-time */
            expiryTime: string;
            isOpened: boolean;
            /** Format: date-time */
            openedAt?: string | null;
            /** @enum {string} */
            state: "waiting" | "opened" | "expired" | "revoked";
            /** Format: date-time */
            createdAt: string;
        };
        /** @description What the shared page shows, and no more. A list is JSON array text, or two double quotes if empty. */
        SharedEntry: {
            emotion: string;
            imgurl?: string | null;
            emotionHeight?: number | null;
            feel?: string | null;
            bodysensation?: string | null;
            experience?: string | null;
            perception?: string | null;
            withWhomOrWhatSituation?: string | null;
            whatDoNow?: string | null;
            /** Format: date-time */
            createdAt?: string;
        };
        EntryComment: {
            id: number;
            journalEntryId: number;
            userId: number;
            /** @description The author, as a list of one. */
            userDetail: {
                id: number;
                firstName: string;
                lastName: string;
            }[];
            comment: string;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
        };
        SeatRequest: {
            licenseId: number;
            machineId: string;
            host?: string | null;
        };
        Seat: {
            id: number;
            licenseId: number;
            serial: string;
            machineId: string;
            host?: string | null;
            status: string;
            activationDate?: string | null;
            expiryDate: string;
            instanceLimit: number;
            seatsUsed: number;
            attributes: {
                [key: string]: unknown;
            };
        };
        LinkToken: string;
        UndeliveredMessage: {
            id: number;
            /** @enum {string} */
            channel: "mail" | "sms";
            to: string;
            subject?: string;
            attempts: number;
            /** @description The codes of the last failure. */
            cause: string;
            /** Format: date-time */
            createdAt?: string | null;
            /**
             * Format: date-time
             * @description Until when it is tried.
             */
            expiresAt?: string | null;
            /** Format: date-time */
            givenUpAt?: string | null;
        };
        UserNotification: {
            id: number;
            message: string;
            /** @description Whom it comes from or is about; the operating group if nobody. */
            userData: {
                firstName: string;
                lastName: string;
                /** @description Empty for one who may not read that account. */
                email: string;
            };
            kind: string;
            subject?: string | null;
            link?: string | null;
            isRead: boolean;
            /** Format: date-time */
            createdAt: string;
        };
        DerivedPassword: string;
        ColumnNames: string[];
        ListPreference: {
            columns?: components["schemas"]["ColumnNames"];
            tiles?: boolean;
            views?: components["schemas"]["SavedView"][];
        };
        SavedView: {
            name: string;
            /** @description The query string of the list's address. */
            query: string;
        };
        PreferenceChange: {
            column?: {
                name: string;
                shown: boolean;
                /** @description The column to stand before. Without it, the last. */
                before?: string;
            };
            resetColumns?: boolean;
            tiles?: boolean;
            saveView?: components["schemas"]["SavedView"];
            /** @description Its name. */
            deleteView?: string;
        };
        Retention: {
            /** @description The name of an entity, or of other data. */
            kind: string;
            label: {
                en: string;
                ru: string;
            };
            /** @description Null keeps everything. */
            days: number | null;
            minDays: number;
            isPersonal: boolean;
        };
        RetentionPreview: {
            /** Format: date-time */
            before: string;
            /** @description How many are older. One that a rule or a reference holds back will stay. */
            count: number;
            toTrash: boolean;
            /** @description The rows of other entities that go with them. */
            along: {
                entity: string;
                /** @description Null where there are too many rows to follow. */
                count: number | null;
            }[];
        };
        /** @description Each field follows the rules of the ML scan record. The hashes may be named in upper case too. */
        ScanResult: {
            fileName?: string;
            companyName?: string | null;
            productName?: string | null;
            malwareName?: string | null;
            sigScanResult?: number | null;
            mlResult?: number | null;
            mlScore?: number | null;
            sha256?: string | null;
            sha1?: string | null;
            md5?: string | null;
        };
        UserData: {
            id: number;
            firstName: string;
            lastName: string;
            email: string;
            /** @description A signed URL of the picture's thumbnail. */
            avatar?: string;
            language?: string | null;
            /** @description The login has no rights until the account adds a second factor. */
            mustEnrol?: boolean;
            /** @description The account has no password that it may use. */
            passwordless?: boolean;
            roleId: number;
            role: {
                id: number;
                roleName: string;
            };
            /** @description A therapist's is paid or unpaid. */
            billingStatus?: string | null;
            clientId?: number | null;
            /** @description This and the next four come with a sign-in through the gateway. */
            sso?: boolean;
            redirect_uri?: string;
            access_code?: string;
            error?: string;
            errorMessage?: string;
        };
        Credential: {
            token: string;
            userData?: components["schemas"]["UserData"];
            challenged: boolean;
            defaultAuthMethod?: number | null;
        };
        LoginSession: {
            id: number;
            browser: string | null;
            deviceType: string | null;
            osType: string | null;
            ipaddress: string | null;
            createdAt: string;
            lastActive: string;
            isCurrent: boolean;
        };
        ViewAudience: {
            /** @description A permission profile. */
            id: number;
            name: string;
        };
        SharedView: {
            id: number;
            name: string;
            query: string;
            profileId: number;
        };
        SharedViews: {
            views: components["schemas"]["SharedView"][];
            /** @description Those that the caller may share with. Their views are listed too, and the caller may remove them. */
            profiles: components["schemas"]["ViewAudience"][];
        };
        SoftwareTotals: {
            count: number;
            rows: {
                id: number;
                name: string;
                total: number;
            }[];
        };
        PlatformAddress: {
            redirect_uri: string;
            portal?: string;
            code_challenge?: string;
        };
        PlatformUser: {
            id: number;
            firstName: string;
            lastName: string;
            email: string;
            role: {
                id: number;
                roleName: string;
            };
        };
        KeySet: {
            keys: {
                [key: string]: unknown;
            }[];
        };
        StaffAttempt: {
            /** @description Where to send the browser. */
            url: string;
            /** @description Sealed. The browser keeps it for the way back. */
            attempt: string;
        };
        Task: {
            id: number;
            kind: string;
            entity: string | null;
            /** @enum {string} */
            status: "running" | "done" | "failed" | "stopped";
            done: number;
            /** @description Null while it is not known. */
            total: number | null;
            stoppable: boolean;
            /** Format: date-time */
            createdAt: string;
            /** @description What its kind reports, so far. */
            result?: {
                [key: string]: unknown;
            };
            failure?: components["schemas"]["Failure"];
        };
        TrashList: {
            count: number;
            rows: {
                id: number;
                title: string;
                /** @description The record whose nested list it stood in. */
                owner?: string;
                /** Format: date-time */
                deletedAt: string;
                deletedBy: string | null;
                /** Format: date-time */
                keptUntil: string;
            }[];
        };
        /**
         * @description CSV unless given. An export also takes the search, filters and order of its list.
         * @enum {string}
         */
        ExportFormat: "csv" | "xlsx";
        /**
         * @description The language of headings and options. Without it, they are named as in the API.
         * @enum {string}
         */
        ExportLabels: "en" | "ru";
        ImportFile: {
            /**
             * Format: binary
             * @description CSV, TSV or XLSX.
             */
            file: Blob;
            /** @description A JSON list: for each column in turn, the name of its field, or null. */
            mapping?: string;
            /** @description A JSON object: what a new record gets where the file says nothing. */
            defaults?: string;
            /**
             * @description The encoding of a CSV or TSV file. Without it, a file that is not UTF-8 is refused.
             * @enum {string}
             */
            encoding?: "utf-8" | "windows-1252" | "windows-1251" | "windows-1250" | "windows-1253" | "windows-1254" | "windows-1255" | "windows-1256" | "windows-1257" | "windows-1258" | "windows-874" | "koi8-r" | "ibm866" | "x-mac-cyrillic" | "macintosh" | "iso-8859-2" | "shift_jis" | "gb18030" | "big5" | "euc-kr" | "utf-16le" | "utf-16be";
            /** @enum {string} */
            dateOrder?: "dmy" | "mdy";
            /** @enum {string} */
            decimal?: "point" | "comma";
        };
        ImportProblem: {
            msg: string;
            /** @description The field. */
            param?: string;
            /** @description From 1, as a spreadsheet counts. */
            row?: number;
            /** @description From 1. */
            column?: number;
            /** @description The start of the cell. */
            value?: string;
            args?: {
                [key: string]: string | number;
            };
        };
        ImportChange: {
            row: number;
            /** @description The record that the row changes. Without it the row is new. */
            id?: number;
            /** @description That record's present title. */
            title?: string;
            /** @description Those that change, or that a new record has. */
            fields: string[];
            /** @description Those fields, as a record shows them. */
            before?: {
                [key: string]: unknown;
            };
            after: {
                [key: string]: unknown;
            };
        };
        ImportReport: {
            dryRun: boolean;
            rows: number;
            created: number;
            updated: number;
            unchanged: number;
            columns: {
                heading: string;
                field: string | null;
            }[];
            sample: {
                row: number;
                cells: string[];
                values: {
                    [key: string]: unknown;
                };
            }[];
            notes: components["schemas"]["ImportProblem"][];
            errors: components["schemas"]["ImportProblem"][];
            moreErrors: boolean;
            /** @description Only in a dry run: up to 1,000 rows, the updates first. */
            changes?: components["schemas"]["ImportChange"][];
            moreChanges?: boolean;
            /** @description With `wait=false`, the task that a long import has become. Nothing is counted yet; its result is the report. */
            taskId?: number;
        };
        Usage: {
            entity: string;
            /** @description The reference. As a filter of that entity's list, it finds the rows. */
            field: string;
            count: number;
        };
        BodySensationRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            title: string;
            description: string | null;
            image: string | null;
            imageInfo?: {
                name: string;
                type: string;
                size: number;
                sha256: string;
                thumbnail?: string;
            } | null;
            /** Format: date-time */
            publishedAt: string | null;
            /** @enum {string|null} */
            publishStatus?: "draft" | "scheduled" | "published" | null;
            isTranslated?: boolean | null;
            position: number;
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                };
            };
        };
        BodySensationCreate: {
            title: string;
            description?: string | null;
            /** Format: binary */
            image?: Blob | null;
            /** @description Null is a draft, and a future time is scheduled. A create that leaves it out publishes at once. */
            publishedAt?: (string | null) | "now";
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                } | null;
            };
        };
        BodySensationUpdate: {
            title?: string;
            description?: string | null;
            /** Format: binary */
            image?: Blob | null;
            /** @description Null is a draft, and a future time is scheduled. A create that leaves it out publishes at once. */
            publishedAt?: (string | null) | "now";
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                } | null;
            };
            /**
             * Format: date-time
             * @description Refuses the update if the row has changed since.
             */
            updatedAt?: string;
        };
        ClientRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            name: string;
            description: string | null;
            isFreeze: boolean;
            whitelistEnabled: boolean;
            softwareIds: number[] | null;
            softwares?: {
                id: number;
                name?: string | null;
                deleted?: boolean;
            }[];
            submoduleIds: number[] | null;
            submodules?: {
                id: number;
                softwareId?: number | null;
                name?: string | null;
                deleted?: boolean;
            }[];
            apiKey?: string | null;
            apiKeyValidity: number;
            /** Format: date-time */
            apiKeyExpiresAt: string | null;
            /** Format: date-time */
            previousKeyExpiresAt: string | null;
        };
        ClientCreate: {
            name: string;
            description?: string | null;
            isFreeze?: boolean;
            whitelistEnabled?: boolean;
            softwareIds?: number[] | null;
            submoduleIds?: number[] | null;
            apiKeyValidity?: number;
        };
        ClientUpdate: {
            name?: string;
            description?: string | null;
            isFreeze?: boolean;
            whitelistEnabled?: boolean;
            softwareIds?: number[] | null;
            submoduleIds?: number[] | null;
            apiKeyValidity?: number;
            /**
             * Format: date-time
             * @description Refuses the update if the row has changed since.
             */
            updatedAt?: string;
        };
        CommentRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            journalEntryId: number;
            journalEntry?: {
                id: number;
                deleted?: boolean;
            } | null;
            comment: string;
            userId: number;
            user?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
        };
        CommentCreate: {
            journalEntryId: number;
            comment: string;
        };
        CommentUpdate: {
            journalEntryId?: number;
            comment?: string;
            /**
             * Format: date-time
             * @description Refuses the update if the row has changed since.
             */
            updatedAt?: string;
        };
        EmotionRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            title: string;
            description: string | null;
            image: string | null;
            imageInfo?: {
                name: string;
                type: string;
                size: number;
                sha256: string;
                thumbnail?: string;
            } | null;
            /** Format: date-time */
            publishedAt: string | null;
            /** @enum {string|null} */
            publishStatus?: "draft" | "scheduled" | "published" | null;
            isTranslated?: boolean | null;
            position: number;
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                };
            };
        };
        EmotionCreate: {
            title: string;
            description?: string | null;
            /** Format: binary */
            image?: Blob | null;
            /** @description Null is a draft, and a future time is scheduled. A create that leaves it out publishes at once. */
            publishedAt?: (string | null) | "now";
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                } | null;
            };
        };
        EmotionUpdate: {
            title?: string;
            description?: string | null;
            /** Format: binary */
            image?: Blob | null;
            /** @description Null is a draft, and a future time is scheduled. A create that leaves it out publishes at once. */
            publishedAt?: (string | null) | "now";
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                } | null;
            };
            /**
             * Format: date-time
             * @description Refuses the update if the row has changed since.
             */
            updatedAt?: string;
        };
        GalleryRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            title: string;
            description: string | null;
            image: string | null;
            imageInfo?: {
                name: string;
                type: string;
                size: number;
                sha256: string;
                thumbnail?: string;
            } | null;
            /** Format: date-time */
            publishedAt: string | null;
            /** @enum {string|null} */
            publishStatus?: "draft" | "scheduled" | "published" | null;
            isTranslated?: boolean | null;
            position: number;
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                };
            };
        };
        GalleryCreate: {
            title: string;
            description?: string | null;
            /** Format: binary */
            image?: Blob | null;
            /** @description Null is a draft, and a future time is scheduled. A create that leaves it out publishes at once. */
            publishedAt?: (string | null) | "now";
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                } | null;
            };
        };
        GalleryUpdate: {
            title?: string;
            description?: string | null;
            /** Format: binary */
            image?: Blob | null;
            /** @description Null is a draft, and a future time is scheduled. A create that leaves it out publishes at once. */
            publishedAt?: (string | null) | "now";
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                } | null;
            };
            /**
             * Format: date-time
             * @description Refuses the update if the row has changed since.
             */
            updatedAt?: string;
        };
        /** @description What a client's machine has reported as installed. */
        InstallationRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            clientId: number;
            client?: {
                id: number;
                name?: string | null;
                deleted?: boolean;
            } | null;
            softwareId: number;
            software?: {
                id: number;
                name?: string | null;
                deleted?: boolean;
            } | null;
            submoduleId: number | null;
            submodule?: {
                id: number;
                name?: string | null;
                deleted?: boolean;
            } | null;
            versionId: number | null;
            version?: {
                id: number;
                versionNumber?: string | null;
                deleted?: boolean;
            } | null;
            submoduleVersionId: number | null;
            submoduleVersion?: {
                id: number;
                versionNumber?: string | null;
                deleted?: boolean;
            } | null;
            versionNumber: string;
            host: string | null;
            machineId: string | null;
        };
        /** @description Never deleted, so the numbers have no gap. It holds no name, so it outlives the erasure of its therapist. */
        InvoiceRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            number: string;
            userId: number | null;
            user?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            planName: string;
            /** @description In minor units. */
            amount: number;
            /** @description In minor units, with the credit that was used. */
            paidAmount: number;
            /** @description The part of paidAmount that came from the therapist's credit. */
            creditAmount: number;
            currency: string;
            /** Format: date */
            periodStart: string;
            /** Format: date */
            periodEnd: string;
            /** @enum {string} */
            status: "open" | "paid" | "void";
            voidReason: string | null;
        };
        /** @description An address or a range that the server refuses, until the expiry. */
        IpFilterRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            /** Format: ipv4-cidr */
            ipaddress: string;
            reason: string | null;
            /** Format: date-time */
            expiry: string | null;
            /**
             * Format: date-time
             * @description Another name of expiry.
             */
            expiryDateTime?: string | null;
            country?: string | null;
            province?: string | null;
            city?: string | null;
            isp?: string | null;
            /** @enum {string|null} */
            proxy?: "yes" | "no" | "unknown" | null;
            /** @enum {string|null} */
            threatLevel?: "Low" | "Medium" | "High" | "Critical" | "unknown" | null;
        };
        IpFilterCreate: {
            /** Format: ipv4-cidr */
            ipaddress: string;
            reason?: string | null;
            /** Format: date-time */
            expiry?: string | null;
            /**
             * Format: date-time
             * @description Another name of expiry.
             */
            expiryDateTime?: string | null;
            /**
             * Format: date
             * @description Sets the expiry to the end of this day, UTC.
             */
            expiryDate?: string | null;
        };
        IpFilterUpdate: {
            /** Format: ipv4-cidr */
            ipaddress?: string;
            reason?: string | null;
            /** Format: date-time */
            expiry?: string | null;
            /**
             * Format: date-time
             * @description Another name of expiry.
             */
            expiryDateTime?: string | null;
            /**
             * Format: date
             * @description Sets the expiry to the end of this day, UTC.
             */
            expiryDate?: string | null;
            /**
             * Format: date-time
             * @description Refuses the update if the row has changed since.
             */
            updatedAt?: string;
        };
        JournalEntryRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            /** @description A name, or a JSON array of names as text. It is kept as it was sent. */
            emotion: string;
            /**
             * Format: uri
             * @description The image of the emotion of that name.
             */
            imgurl?: string | null;
            emotionHeight: number | null;
            feel: string | null;
            bodysensation: string | null;
            experience: string | null;
            perception: string | null;
            withWhomOrWhatSituation: string | null;
            whatINeed: string | null;
            whatDoNow: string | null;
            description: string | null;
            userId: number;
            user?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
        };
        JournalEntryCreate: {
            /** @description A name, or a JSON array of names as text. It is kept as it was sent. */
            emotion: string;
            emotionHeight?: number | null;
            feel?: string | null;
            bodysensation?: string | null;
            experience?: string | null;
            perception?: string | null;
            withWhomOrWhatSituation?: string | null;
            whatINeed?: string | null;
            whatDoNow?: string | null;
            description?: string | null;
            userId: number;
        };
        JournalEntryUpdate: {
            /** @description A name, or a JSON array of names as text. It is kept as it was sent. */
            emotion?: string;
            emotionHeight?: number | null;
            feel?: string | null;
            bodysensation?: string | null;
            experience?: string | null;
            perception?: string | null;
            withWhomOrWhatSituation?: string | null;
            whatINeed?: string | null;
            whatDoNow?: string | null;
            description?: string | null;
            userId?: number;
            /**
             * Format: date-time
             * @description Refuses the update if the row has changed since.
             */
            updatedAt?: string;
        };
        LicenseRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            serial: string;
            clientId: number;
            forClient?: {
                id: number;
                name?: string | null;
                deleted?: boolean;
            } | null;
            softwareId: number;
            forSoftware?: {
                id: number;
                name?: string | null;
                code?: string | null;
                deleted?: boolean;
            } | null;
            instanceLimit: number;
            /** @description Another name of instanceLimit. */
            licenseLimit?: number;
            /** Format: date */
            expiryDate: string;
            templateId: number | null;
            /** @description Another name of templateId. */
            licenseTemplateId?: number | null;
            template?: {
                id: number;
                name?: string | null;
                deleted?: boolean;
            } | null;
            attributes: {
                [key: string]: unknown;
            } | null;
            /** @description Those of the attributes that came from the template. */
            inheritedAttributes: {
                [key: string]: unknown;
            } | null;
            seatsUsed?: number | null;
            /** @enum {string|null} */
            activationStatus?: "inactive" | "active" | "expired" | null;
            /** @description The newest 100. The instance list has them all. */
            licenseInstanceIds?: number[] | null;
            licenseInstance?: {
                id: number;
                machineId?: string | null;
                host?: string | null;
                /** @enum {string|null} */
                status?: "active" | "released" | "revoked" | null;
                ipaddress?: string | null;
                /** Format: date-time */
                activationDate?: string | null;
                deleted?: boolean;
            }[];
        };
        LicenseCreate: {
            clientId: number;
            softwareId: number;
            instanceLimit: number;
            /** @description Another name of instanceLimit. */
            licenseLimit?: number;
            /** Format: date */
            expiryDate: string;
            templateId?: number | null;
            /** @description Another name of templateId. */
            licenseTemplateId?: number | null;
            attributes?: {
                [key: string]: unknown;
            } | null;
            /** @description With a new template, stores the attributes exactly as they are sent. */
            exactAttributes?: boolean | null;
        };
        LicenseUpdate: {
            id: number;
            clientId?: number;
            softwareId?: number;
            instanceLimit?: number;
            /** @description Another name of instanceLimit. */
            licenseLimit?: number;
            /** Format: date */
            expiryDate?: string;
            templateId?: number | null;
            /** @description Another name of templateId. */
            licenseTemplateId?: number | null;
            attributes?: {
                [key: string]: unknown;
            } | null;
            /** @description With a new template, stores the attributes exactly as they are sent. */
            exactAttributes?: boolean | null;
            /**
             * Format: date-time
             * @description Refuses the update if the row has changed since.
             */
            updatedAt?: string;
        };
        /** @description One machine under a license. While it is active it holds a seat. */
        LicenseInstanceRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            licenseId: number;
            license?: {
                id: number;
                serial?: string | null;
                deleted?: boolean;
            } | null;
            machineId: string;
            host: string | null;
            /** @enum {string} */
            status: "active" | "released" | "revoked";
            ipaddress: string | null;
            /** Format: date-time */
            activationDate: string | null;
            clientId: number | null;
            client?: {
                id: number;
                name?: string | null;
                deleted?: boolean;
            } | null;
            softwareId: number | null;
            software?: {
                id: number;
                name?: string | null;
                deleted?: boolean;
            } | null;
        };
        LicenseInstanceUpdate: {
            id: number;
            machineId?: string;
            host?: string | null;
            /** @enum {string} */
            status?: "active" | "released" | "revoked";
            /**
             * Format: date-time
             * @description Refuses the update if the row has changed since.
             */
            updatedAt?: string;
        };
        LicenseTemplateRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            name: string;
            description: string;
            attributes: {
                [key: string]: unknown;
            } | null;
        };
        LicenseTemplateCreate: {
            name: string;
            description: string;
            attributes?: {
                [key: string]: unknown;
            } | null;
        };
        LicenseTemplateUpdate: {
            id: number;
            name?: string;
            description?: string;
            attributes?: {
                [key: string]: unknown;
            } | null;
            /**
             * Format: date-time
             * @description Refuses the update if the row has changed since.
             */
            updatedAt?: string;
        };
        /** @description One file, as a client's scanner judged it. The console derives the verdict and runs no model. */
        MlScanRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            fileName: string;
            /** @enum {string|null} */
            finalResult: "Clean" | "Potentially Malicious" | "Malicious" | null;
            signatureName?: string | null;
            mlVerdict?: string | null;
            companyName: string | null;
            productName: string | null;
            malwareName: string | null;
            /** @description 1 or 2 is a match. */
            sigScanResult: number | null;
            /** @description 1 or 2 is malicious. */
            mlResult: number | null;
            mlScore: number | null;
            sha256: string | null;
            sha1: string | null;
            md5: string | null;
            clientId: number | null;
            client?: {
                id: number;
                name?: string | null;
                deleted?: boolean;
            } | null;
        };
        /** @description Money that was received outside the product. A mistaken one is deleted and recorded again. */
        PaymentRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            invoiceId: number;
            invoice?: {
                id: number;
                number?: string | null;
                deleted?: boolean;
            } | null;
            /** @description In minor units of the invoice's currency. */
            amount: number | null;
            currency: string | null;
            /** Format: date */
            paidOn: string | null;
            /** @enum {string} */
            method: "transfer" | "cash" | "other";
            reference: string | null;
        };
        PaymentCreate: {
            invoiceId: number;
            /** @description In minor units of the invoice's currency. */
            amount?: number | null;
            /** Format: date */
            paidOn?: string | null;
            /** @enum {string} */
            method?: "transfer" | "cash" | "other";
            reference?: string | null;
        };
        PerceptionRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            title: string;
            description: string | null;
            image: string | null;
            imageInfo?: {
                name: string;
                type: string;
                size: number;
                sha256: string;
                thumbnail?: string;
            } | null;
            /** Format: date-time */
            publishedAt: string | null;
            /** @enum {string|null} */
            publishStatus?: "draft" | "scheduled" | "published" | null;
            isTranslated?: boolean | null;
            position: number;
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                };
            };
        };
        PerceptionCreate: {
            title: string;
            description?: string | null;
            /** Format: binary */
            image?: Blob | null;
            /** @description Null is a draft, and a future time is scheduled. A create that leaves it out publishes at once. */
            publishedAt?: (string | null) | "now";
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                } | null;
            };
        };
        PerceptionUpdate: {
            title?: string;
            description?: string | null;
            /** Format: binary */
            image?: Blob | null;
            /** @description Null is a draft, and a future time is scheduled. A create that leaves it out publishes at once. */
            publishedAt?: (string | null) | "now";
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                } | null;
            };
            /**
             * Format: date-time
             * @description Refuses the update if the row has changed since.
             */
            updatedAt?: string;
        };
        PermissionProfileRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            name: string;
            /** @enum {string|null} */
            builtIn: "administrator" | "editor" | "auditor" | "client" | "therapist" | "user" | null;
            /** @enum {string} */
            scope: "own" | "assigned" | "client" | "all";
            /** @description Each module's allowed actions, all of them at once. Clearing it gives a built-in profile its default actions and scope. */
            permissions: {
                [key: string]: unknown;
            } | null;
        };
        PermissionProfileCreate: {
            name: string;
            /** @enum {string} */
            scope?: "own" | "assigned" | "client" | "all";
            /** @description Each module's allowed actions, all of them at once. Clearing it gives a built-in profile its default actions and scope. */
            permissions?: {
                [key: string]: unknown;
            } | null;
        };
        PermissionProfileUpdate: {
            name?: string;
            /** @enum {string} */
            scope?: "own" | "assigned" | "client" | "all";
            /** @description Each module's allowed actions, all of them at once. Clearing it gives a built-in profile its default actions and scope. */
            permissions?: {
                [key: string]: unknown;
            } | null;
            /**
             * Format: date-time
             * @description Refuses the update if the row has changed since.
             */
            updatedAt?: string;
        };
        PlanRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            name: string;
            description: string | null;
            currency: string;
            /** @description In minor units, such as cents. */
            amount: number;
            /** @enum {string} */
            period: "month" | "quarter" | "year";
            available: boolean;
        };
        PlanCreate: {
            name: string;
            description?: string | null;
            currency?: string;
            /** @description In minor units, such as cents. */
            amount: number;
            /** @enum {string} */
            period?: "month" | "quarter" | "year";
            available?: boolean;
        };
        PlanUpdate: {
            name?: string;
            description?: string | null;
            currency?: string;
            /** @description In minor units, such as cents. */
            amount?: number;
            /** @enum {string} */
            period?: "month" | "quarter" | "year";
            available?: boolean;
            /**
             * Format: date-time
             * @description Refuses the update if the row has changed since.
             */
            updatedAt?: string;
        };
        /** @description An operating system with an architecture. */
        PlatformRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            name: string;
            /** @description Another name of name. */
            platform?: string;
            /** @description Another name of name. */
            platformName?: string;
            architecture: string;
        };
        PlatformCreate: {
            name: string;
            /** @description Another name of name. */
            platform?: string;
            /** @description Another name of name. */
            platformName?: string;
            architecture?: string;
        };
        PlatformUpdate: {
            name?: string;
            /** @description Another name of name. */
            platform?: string;
            /** @description Another name of name. */
            platformName?: string;
            architecture?: string;
            /**
             * Format: date-time
             * @description Refuses the update if the row has changed since.
             */
            updatedAt?: string;
        };
        /** @description A file of ML scans that is made in the background, for the person who asked for it. */
        ReportRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            userId: number;
            user?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** @enum {string} */
            state: "Initiated" | "InProgress" | "Completed" | "Cancelled" | "Failed";
            /** @enum {string} */
            format: "csv" | "xlsx";
            rowCount: number | null;
            file: string | null;
            fileInfo?: {
                name: string;
                type: string;
                size: number;
                sha256: string;
                thumbnail?: string;
            } | null;
        };
        SecondEmotionRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            title: string;
            emotionId: number;
            emotion?: {
                id: number;
                title?: string | null;
                deleted?: boolean;
            } | null;
            description: string | null;
            image: string | null;
            imageInfo?: {
                name: string;
                type: string;
                size: number;
                sha256: string;
                thumbnail?: string;
            } | null;
            /** Format: date-time */
            publishedAt: string | null;
            /** @enum {string|null} */
            publishStatus?: "draft" | "scheduled" | "published" | null;
            isTranslated?: boolean | null;
            position: number;
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                };
            };
        };
        SecondEmotionCreate: {
            title: string;
            emotionId: number;
            description?: string | null;
            /** Format: binary */
            image?: Blob | null;
            /** @description Null is a draft, and a future time is scheduled. A create that leaves it out publishes at once. */
            publishedAt?: (string | null) | "now";
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                } | null;
            };
        };
        SecondEmotionUpdate: {
            title?: string;
            emotionId?: number;
            description?: string | null;
            /** Format: binary */
            image?: Blob | null;
            /** @description Null is a draft, and a future time is scheduled. A create that leaves it out publishes at once. */
            publishedAt?: (string | null) | "now";
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                } | null;
            };
            /**
             * Format: date-time
             * @description Refuses the update if the row has changed since.
             */
            updatedAt?: string;
        };
        /** @description A bearer token for a script. It holds what both its profile and its maker hold. */
        ServiceTokenRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            name: string;
            profileId: number;
            profile?: {
                id: number;
                name?: string | null;
                deleted?: boolean;
            } | null;
            /**
             * Format: date
             * @description The last day on which it works, in UTC.
             */
            expiryDate: string;
            makerId: number | null;
            maker?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            revoked: boolean;
            /** Format: date-time */
            lastUsedAt: string | null;
            /**
             * @description A token is suspended while its maker is not active, or may no longer make tokens.
             * @enum {string|null}
             */
            status?: "active" | "suspended" | "expired" | "revoked" | null;
            /** @description Only in the answer to the create. */
            token?: string | null;
        };
        ServiceTokenCreate: {
            name: string;
            profileId: number;
            /**
             * Format: date
             * @description The last day on which it works, in UTC.
             */
            expiryDate: string;
        };
        /** @description A product that is shipped and licensed, and the target of single sign-on. */
        SoftwareRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            name: string;
            description: string | null;
            code: string | null;
            type: string | null;
            guid: string;
            clientId: number | null;
            client?: {
                id: number;
                name?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date */
            expiryDate: string | null;
            /** Format: uri */
            redirectUrl: string | null;
            allowSignup: boolean;
            /** @description Another name of allowSignup. */
            isSignup?: boolean;
            platformIds: number[] | null;
            platforms?: {
                id: number;
                name?: string | null;
                architecture?: string | null;
                deleted?: boolean;
            }[];
            publicKey: string | null;
            isPublicKey?: boolean | null;
        };
        SoftwareCreate: {
            name: string;
            description?: string | null;
            code?: string | null;
            type?: string | null;
            clientId?: number | null;
            /** @description With another clientId, takes the software from the client that it was made for until now. */
            withdrawFromFormerClient?: boolean | null;
            /** Format: date */
            expiryDate?: string | null;
            /** Format: uri */
            redirectUrl?: string | null;
            allowSignup?: boolean;
            /** @description Another name of allowSignup. */
            isSignup?: boolean;
            platformIds?: number[] | null;
        };
        SoftwareUpdate: {
            name?: string;
            description?: string | null;
            code?: string | null;
            type?: string | null;
            clientId?: number | null;
            /** @description With another clientId, takes the software from the client that it was made for until now. */
            withdrawFromFormerClient?: boolean | null;
            /** Format: date */
            expiryDate?: string | null;
            /** Format: uri */
            redirectUrl?: string | null;
            allowSignup?: boolean;
            /** @description Another name of allowSignup. */
            isSignup?: boolean;
            platformIds?: number[] | null;
            /**
             * Format: date-time
             * @description Refuses the update if the row has changed since.
             */
            updatedAt?: string;
        };
        SubmoduleRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            softwareId: number;
            software?: {
                id: number;
                name?: string | null;
                deleted?: boolean;
            } | null;
            name: string;
            description: string;
            platformId: number | null;
            platform?: {
                id: number;
                name?: string | null;
                architecture?: string | null;
                deleted?: boolean;
            } | null;
        };
        SubmoduleCreate: {
            softwareId: number;
            name: string;
            description: string;
            platformId?: number | null;
        };
        SubmoduleUpdate: {
            softwareId?: number;
            name?: string;
            description?: string;
            platformId?: number | null;
            /**
             * Format: date-time
             * @description Refuses the update if the row has changed since.
             */
            updatedAt?: string;
        };
        SubmoduleVersionRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            submoduleId: number;
            submodule?: {
                id: number;
                name?: string | null;
                deleted?: boolean;
            } | null;
            versionNumber: string;
            versionName: string | null;
            platformId: number | null;
            platformDetail?: {
                id: number;
                name?: string | null;
                architecture?: string | null;
                deleted?: boolean;
            } | null;
            isLatest: boolean;
            /** @description Machines are not offered it, and cannot download it. */
            isWithdrawn: boolean;
            buildFile: string | null;
            /** @description Another name of buildFile. */
            file?: string | null;
            buildFileInfo?: {
                name: string;
                type: string;
                size: number;
                sha256: string;
                thumbnail?: string;
            } | null;
            description: string | null;
            releaseNotes: string | null;
            bugFixes: string | null;
            versionOrder: string | null;
            platform?: string | null;
            architecture?: string | null;
            releasePath?: string | null;
            /** @description Another name of releasePath. */
            fileName?: string | null;
            fileSize?: number | null;
            /** Format: date-time */
            installedAt?: string | null;
        };
        SubmoduleVersionCreate: {
            submoduleId: number;
            versionNumber: string;
            versionName?: string | null;
            platformId?: number | null;
            isLatest?: boolean;
            /** @description Machines are not offered it, and cannot download it. */
            isWithdrawn?: boolean;
            /** Format: binary */
            buildFile?: Blob | null;
            /**
             * Format: binary
             * @description Another name of buildFile.
             */
            file?: Blob | null;
            description?: string | null;
            releaseNotes?: string | null;
            bugFixes?: string | null;
            platform?: string | null;
            architecture?: string | null;
        };
        SubmoduleVersionUpdate: {
            submoduleId?: number;
            versionNumber?: string;
            versionName?: string | null;
            platformId?: number | null;
            isLatest?: boolean;
            /** @description Machines are not offered it, and cannot download it. */
            isWithdrawn?: boolean;
            /** Format: binary */
            buildFile?: Blob | null;
            /**
             * Format: binary
             * @description Another name of buildFile.
             */
            file?: Blob | null;
            description?: string | null;
            releaseNotes?: string | null;
            bugFixes?: string | null;
            platform?: string | null;
            architecture?: string | null;
            /**
             * Format: date-time
             * @description Refuses the update if the row has changed since.
             */
            updatedAt?: string;
        };
        /** @description The plan that a therapist is on. Cancelling deletes the row. */
        SubscriptionRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            userId: number;
            user?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            planId: number;
            plan?: {
                id: number;
                name?: string | null;
                deleted?: boolean;
            } | null;
            /** @enum {string|null} */
            billingStatus?: "paid" | "unpaid" | null;
            /** Format: date */
            startsOn: string;
            /** Format: date */
            renewsOn: string;
        };
        /** @description A collector that is sent every event from its creation on. */
        SyslogSettingRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            server: string;
            port: number;
            /** @enum {string} */
            protocol: "udp" | "tcp" | "tls";
            /** @enum {string} */
            framing: "octetCounting" | "newline";
            /**
             * @description In the order of their codes in RFC 5424.
             * @enum {string}
             */
            facility: "kern" | "user" | "mail" | "daemon" | "auth" | "syslog" | "lpr" | "news" | "uucp" | "cron" | "authpriv" | "ftp" | "ntp" | "audit" | "alert" | "clock" | "local0" | "local1" | "local2" | "local3" | "local4" | "local5" | "local6" | "local7";
            appName: string;
            /** @enum {string|null} */
            state?: "upToDate" | "sending" | "failing" | null;
            backlog?: number | null;
            lastError?: string | null;
            /** Format: date-time */
            deliveredAt?: string | null;
        };
        SyslogSettingCreate: {
            server: string;
            port: number;
            /** @enum {string} */
            protocol?: "udp" | "tcp" | "tls";
            /** @enum {string} */
            framing?: "octetCounting" | "newline";
            /**
             * @description In the order of their codes in RFC 5424.
             * @enum {string}
             */
            facility: "kern" | "user" | "mail" | "daemon" | "auth" | "syslog" | "lpr" | "news" | "uucp" | "cron" | "authpriv" | "ftp" | "ntp" | "audit" | "alert" | "clock" | "local0" | "local1" | "local2" | "local3" | "local4" | "local5" | "local6" | "local7";
            appName: string;
        };
        SyslogSettingUpdate: {
            id: number;
            server?: string;
            port?: number;
            /** @enum {string} */
            protocol?: "udp" | "tcp" | "tls";
            /** @enum {string} */
            framing?: "octetCounting" | "newline";
            /**
             * @description In the order of their codes in RFC 5424.
             * @enum {string}
             */
            facility?: "kern" | "user" | "mail" | "daemon" | "auth" | "syslog" | "lpr" | "news" | "uucp" | "cron" | "authpriv" | "ftp" | "ntp" | "audit" | "alert" | "clock" | "local0" | "local1" | "local2" | "local3" | "local4" | "local5" | "local6" | "local7";
            appName?: string;
            /**
             * Format: date-time
             * @description Refuses the update if the row has changed since.
             */
            updatedAt?: string;
        };
        /** @description The readable side of an event. Its row in eventLink, under the same id, proves it. */
        SystemEventRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            user: string | null;
            action: string;
            category: string;
            description: string;
            performedOn: string | null;
            objectId: number | null;
            /** @description The person whose data the event touched. */
            subjectId: number | null;
            ipaddress: string | null;
            changes: {
                [key: string]: unknown;
            } | null;
            /** Format: date-time */
            erasedAt: string | null;
        };
        ThirdEmotionRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            title: string;
            secondEmotionId: number;
            secondEmotion?: {
                id: number;
                title?: string | null;
                deleted?: boolean;
            } | null;
            description: string | null;
            image: string | null;
            imageInfo?: {
                name: string;
                type: string;
                size: number;
                sha256: string;
                thumbnail?: string;
            } | null;
            /** Format: date-time */
            publishedAt: string | null;
            /** @enum {string|null} */
            publishStatus?: "draft" | "scheduled" | "published" | null;
            isTranslated?: boolean | null;
            position: number;
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                };
            };
        };
        ThirdEmotionCreate: {
            title: string;
            secondEmotionId: number;
            description?: string | null;
            /** Format: binary */
            image?: Blob | null;
            /** @description Null is a draft, and a future time is scheduled. A create that leaves it out publishes at once. */
            publishedAt?: (string | null) | "now";
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                } | null;
            };
        };
        ThirdEmotionUpdate: {
            title?: string;
            secondEmotionId?: number;
            description?: string | null;
            /** Format: binary */
            image?: Blob | null;
            /** @description Null is a draft, and a future time is scheduled. A create that leaves it out publishes at once. */
            publishedAt?: (string | null) | "now";
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                } | null;
            };
            /**
             * Format: date-time
             * @description Refuses the update if the row has changed since.
             */
            updatedAt?: string;
        };
        UserRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            firstName: string;
            lastName: string;
            /** Format: email */
            email: string;
            /**
             * Format: phone
             * @description One that another account has is refused only to those who manage users, and never as their own.
             */
            phoneNumber: string | null;
            avatar: string | null;
            avatarInfo?: {
                name: string;
                type: string;
                size: number;
                sha256: string;
                thumbnail?: string;
            } | null;
            /** @enum {integer} */
            roleId: 1 | 2 | 3 | 4;
            /** @description The role, as its `id` and `roleName`. */
            role?: {
                [key: string]: unknown;
            } | null;
            profileId: number | null;
            profile?: {
                id: number;
                name?: string | null;
                deleted?: boolean;
            } | null;
            clientId: number | null;
            company?: {
                id: number;
                name?: string | null;
                deleted?: boolean;
            } | null;
            softwareIds: number[] | null;
            softwares?: {
                id: number;
                name?: string | null;
                deleted?: boolean;
            }[];
            therapistId: number | null;
            therapist?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** @description That of the password, so an update leaves it as it is. */
            iterationCount: number;
            active: boolean;
            isBlocked: boolean;
            /** @enum {string|null} */
            status?: "active" | "pending" | "blocked" | null;
            hasPassword?: boolean | null;
            twoFactor?: boolean | null;
            /** @enum {string|null} */
            language: "en" | "ru" | null;
            encryption: boolean | null;
            publicKey: string | null;
            /**
             * @description Whether the account is linked to the identity provider, or an administrator has approved a link.
             * @enum {string|null}
             */
            staffSignIn?: "linked" | "approved" | null;
        };
        UserCreate: {
            firstName: string;
            lastName: string;
            /** Format: email */
            email: string;
            /**
             * Format: phone
             * @description One that another account has is refused only to those who manage users, and never as their own.
             */
            phoneNumber?: string | null;
            /** Format: binary */
            avatar?: Blob | null;
            /** @enum {integer} */
            roleId?: 1 | 2 | 3 | 4;
            profileId?: number | null;
            clientId?: number | null;
            softwareIds?: number[] | null;
            therapistId?: number | null;
            /** @description Derived, as it travels. Without one, the owner is mailed a link to set it. */
            password?: string | null;
            /** @description That of the password, so an update leaves it as it is. */
            iterationCount?: number;
            active?: boolean;
            isBlocked?: boolean;
            /** @enum {string|null} */
            language?: "en" | "ru" | null;
            encryption?: boolean | null;
            publicKey?: string | null;
        };
        UserUpdate: {
            firstName?: string;
            lastName?: string;
            /** Format: email */
            email?: string;
            /**
             * Format: phone
             * @description One that another account has is refused only to those who manage users, and never as their own.
             */
            phoneNumber?: string | null;
            /** Format: binary */
            avatar?: Blob | null;
            /** @enum {integer} */
            roleId?: 1 | 2 | 3 | 4;
            profileId?: number | null;
            clientId?: number | null;
            softwareIds?: number[] | null;
            therapistId?: number | null;
            /** @description Derived, as it travels. Without one, the owner is mailed a link to set it. */
            password?: string | null;
            /** @description That of the password, so an update leaves it as it is. */
            iterationCount?: number;
            active?: boolean;
            isBlocked?: boolean;
            /** @enum {string|null} */
            language?: "en" | "ru" | null;
            encryption?: boolean | null;
            publicKey?: string | null;
            /**
             * Format: date-time
             * @description Refuses the update if the row has changed since.
             */
            updatedAt?: string;
        };
        VersionRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            softwareId: number;
            software?: {
                id: number;
                name?: string | null;
                deleted?: boolean;
            } | null;
            versionNumber: string;
            versionName: string | null;
            platformId: number | null;
            platformDetail?: {
                id: number;
                name?: string | null;
                architecture?: string | null;
                deleted?: boolean;
            } | null;
            isLatest: boolean;
            /** @description Machines are not offered it, and cannot download it. */
            isWithdrawn: boolean;
            buildFile: string | null;
            /** @description Another name of buildFile. */
            file?: string | null;
            buildFileInfo?: {
                name: string;
                type: string;
                size: number;
                sha256: string;
                thumbnail?: string;
            } | null;
            description: string | null;
            releaseNotes: string | null;
            bugFixes: string | null;
            versionOrder: string | null;
            platform?: string | null;
            architecture?: string | null;
            releasePath?: string | null;
            /** @description Another name of releasePath. */
            fileName?: string | null;
            fileSize?: number | null;
            /** Format: date-time */
            installedAt?: string | null;
        };
        VersionCreate: {
            softwareId: number;
            versionNumber: string;
            versionName?: string | null;
            platformId?: number | null;
            isLatest?: boolean;
            /** @description Machines are not offered it, and cannot download it. */
            isWithdrawn?: boolean;
            /** Format: binary */
            buildFile?: Blob | null;
            /**
             * Format: binary
             * @description Another name of buildFile.
             */
            file?: Blob | null;
            description?: string | null;
            releaseNotes?: string | null;
            bugFixes?: string | null;
            platform?: string | null;
            architecture?: string | null;
        };
        VersionUpdate: {
            softwareId?: number;
            versionNumber?: string;
            versionName?: string | null;
            platformId?: number | null;
            isLatest?: boolean;
            /** @description Machines are not offered it, and cannot download it. */
            isWithdrawn?: boolean;
            /** Format: binary */
            buildFile?: Blob | null;
            /**
             * Format: binary
             * @description Another name of buildFile.
             */
            file?: Blob | null;
            description?: string | null;
            releaseNotes?: string | null;
            bugFixes?: string | null;
            platform?: string | null;
            architecture?: string | null;
            /**
             * Format: date-time
             * @description Refuses the update if the row has changed since.
             */
            updatedAt?: string;
        };
        VideoRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            title: string;
            description: string | null;
            image: string | null;
            imageInfo?: {
                name: string;
                type: string;
                size: number;
                sha256: string;
                thumbnail?: string;
            } | null;
            video: string | null;
            videoInfo?: {
                name: string;
                type: string;
                size: number;
                sha256: string;
                thumbnail?: string;
            } | null;
            /** Format: date-time */
            publishedAt: string | null;
            /** @enum {string|null} */
            publishStatus?: "draft" | "scheduled" | "published" | null;
            isTranslated?: boolean | null;
            position: number;
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                };
            };
        };
        VideoCreate: {
            title: string;
            description?: string | null;
            /** Format: binary */
            image?: Blob | null;
            /** Format: binary */
            video?: Blob | null;
            /** @description Null is a draft, and a future time is scheduled. A create that leaves it out publishes at once. */
            publishedAt?: (string | null) | "now";
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                } | null;
            };
        };
        VideoUpdate: {
            title?: string;
            description?: string | null;
            /** Format: binary */
            image?: Blob | null;
            /** Format: binary */
            video?: Blob | null;
            /** @description Null is a draft, and a future time is scheduled. A create that leaves it out publishes at once. */
            publishedAt?: (string | null) | "now";
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                } | null;
            };
            /**
             * Format: date-time
             * @description Refuses the update if the row has changed since.
             */
            updatedAt?: string;
        };
        /** @description An address that is told of changes, as far as its owner may read them. */
        WebhookRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            /** Format: uri */
            url: string;
            /** @description Each is `<entity>.create`, `<entity>.update` or `<entity>.delete`. */
            events: string[];
            description: string | null;
            active: boolean;
            host: string | null;
            ownerId: number | null;
            owner?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            isFailing: boolean | null;
            lastError: string | null;
            /** @description Signs the deliveries. Only the answer to a create holds it. */
            secret?: string | null;
        };
        WebhookCreate: {
            /** Format: uri */
            url: string;
            /** @description Each is `<entity>.create`, `<entity>.update` or `<entity>.delete`. */
            events: string[];
            description?: string | null;
            active?: boolean;
        };
        WebhookUpdate: {
            /** Format: uri */
            url?: string;
            /** @description Each is `<entity>.create`, `<entity>.update` or `<entity>.delete`. */
            events?: string[];
            description?: string | null;
            active?: boolean;
            /**
             * Format: date-time
             * @description Refuses the update if the row has changed since.
             */
            updatedAt?: string;
        };
        /** @description One message to a webhook. It is the queue while it is pending, and the log afterwards. */
        WebhookDeliveryRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            webhookId: number;
            webhook?: {
                id: number;
                host?: string | null;
                deleted?: boolean;
            } | null;
            event: string;
            recordId: number | null;
            /** @description The `webhook-id` header. It stays the same when the message is sent again. */
            messageId: string;
            /** @enum {string} */
            status: "pending" | "delivered" | "failed";
            attempts: number;
            lastError: string | null;
            /** Format: date-time */
            attemptedAt: string | null;
            /** Format: date-time */
            dueAt: string | null;
            payload?: {
                [key: string]: unknown;
            } | null;
        };
        WhatICanDoRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            title: string;
            description: string | null;
            image: string | null;
            imageInfo?: {
                name: string;
                type: string;
                size: number;
                sha256: string;
                thumbnail?: string;
            } | null;
            /** Format: date-time */
            publishedAt: string | null;
            /** @enum {string|null} */
            publishStatus?: "draft" | "scheduled" | "published" | null;
            isTranslated?: boolean | null;
            position: number;
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                };
            };
        };
        WhatICanDoCreate: {
            title: string;
            description?: string | null;
            /** Format: binary */
            image?: Blob | null;
            /** @description Null is a draft, and a future time is scheduled. A create that leaves it out publishes at once. */
            publishedAt?: (string | null) | "now";
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                } | null;
            };
        };
        WhatICanDoUpdate: {
            title?: string;
            description?: string | null;
            /** Format: binary */
            image?: Blob | null;
            /** @description Null is a draft, and a future time is scheduled. A create that leaves it out publishes at once. */
            publishedAt?: (string | null) | "now";
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                } | null;
            };
            /**
             * Format: date-time
             * @description Refuses the update if the row has changed since.
             */
            updatedAt?: string;
        };
        WhatINeedRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            title: string;
            description: string | null;
            image: string | null;
            imageInfo?: {
                name: string;
                type: string;
                size: number;
                sha256: string;
                thumbnail?: string;
            } | null;
            /** Format: date-time */
            publishedAt: string | null;
            /** @enum {string|null} */
            publishStatus?: "draft" | "scheduled" | "published" | null;
            isTranslated?: boolean | null;
            position: number;
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                };
            };
        };
        WhatINeedCreate: {
            title: string;
            description?: string | null;
            /** Format: binary */
            image?: Blob | null;
            /** @description Null is a draft, and a future time is scheduled. A create that leaves it out publishes at once. */
            publishedAt?: (string | null) | "now";
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                } | null;
            };
        };
        WhatINeedUpdate: {
            title?: string;
            description?: string | null;
            /** Format: binary */
            image?: Blob | null;
            /** @description Null is a draft, and a future time is scheduled. A create that leaves it out publishes at once. */
            publishedAt?: (string | null) | "now";
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                } | null;
            };
            /**
             * Format: date-time
             * @description Refuses the update if the row has changed since.
             */
            updatedAt?: string;
        };
        /** @description An address or range from which a client's accounts and machines may call, while its whitelist setting is on. */
        WhitelistedIpRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            clientId: number;
            client?: {
                id: number;
                name?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: ipv4-cidr */
            ipaddress: string;
        };
        WhitelistedIpCreate: {
            clientId: number;
            /** Format: ipv4-cidr */
            ipaddress: string;
        };
        WhitelistedIpUpdate: {
            clientId?: number;
            /** Format: ipv4-cidr */
            ipaddress?: string;
            /**
             * Format: date-time
             * @description Refuses the update if the row has changed since.
             */
            updatedAt?: string;
        };
        WithWhomOrWhatRecord: {
            id: number;
            creatorId: number | null;
            creator?: {
                id: number;
                firstName?: string | null;
                lastName?: string | null;
                deleted?: boolean;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            title: string;
            description: string | null;
            image: string | null;
            imageInfo?: {
                name: string;
                type: string;
                size: number;
                sha256: string;
                thumbnail?: string;
            } | null;
            /** Format: date-time */
            publishedAt: string | null;
            /** @enum {string|null} */
            publishStatus?: "draft" | "scheduled" | "published" | null;
            isTranslated?: boolean | null;
            position: number;
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                };
            };
        };
        WithWhomOrWhatCreate: {
            title: string;
            description?: string | null;
            /** Format: binary */
            image?: Blob | null;
            /** @description Null is a draft, and a future time is scheduled. A create that leaves it out publishes at once. */
            publishedAt?: (string | null) | "now";
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                } | null;
            };
        };
        WithWhomOrWhatUpdate: {
            title?: string;
            description?: string | null;
            /** Format: binary */
            image?: Blob | null;
            /** @description Null is a draft, and a future time is scheduled. A create that leaves it out publishes at once. */
            publishedAt?: (string | null) | "now";
            translations?: {
                ru?: {
                    title?: string | null;
                    description?: string | null;
                } | null;
            };
            /**
             * Format: date-time
             * @description Refuses the update if the row has changed since.
             */
            updatedAt?: string;
        };
    };
    responses: {
        /** @description 400 invalid, 401 no or bad token, 403 not permitted, 404 absent, 409 conflict, 413 too large, 429 too many. */
        Failure: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Failure"];
            };
        };
    };
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    accessToPerson: {
        parameters: {
            query?: {
                from?: string;
                to?: string;
                page?: number;
                size?: number;
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["DataAccess"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportAccessToPerson: {
        parameters: {
            query?: {
                from?: string;
                to?: string;
                labels?: "en" | "ru";
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    eventSubjects: {
        parameters: {
            query?: {
                q?: string;
                id?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                            name: string;
                        }[];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    needsAttention: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["AttentionItem"][];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    backupStatus: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["BackupStatus"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    backUpNow: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    ownBilling: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["OwnBilling"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    choosePlan: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    planId: number;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["OwnBilling"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    cancelPlan: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["OwnBilling"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    voidInvoice: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    reason: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["InvoiceRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    startBulkAction: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                entity: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    action: "update" | "delete";
                    /** @description The list's filters and search. */
                    parameters: {
                        [key: string]: unknown;
                    };
                    /** @description How many the caller expects. Any other number is a 409. */
                    count: number;
                    /** @description What an update gives each record. */
                    values?: {
                        [key: string]: unknown;
                    };
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["Task"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    bulkDeletionEffects: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                entity: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The list's filters and search. */
                    parameters: {
                        [key: string]: unknown;
                    };
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["DeletionEffect"][];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    ownChats: {
        parameters: {
            query?: {
                page?: number;
                size?: number;
                sort?: string;
                order?: string;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["Chat"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    startChat: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    memberIds: number[];
                    title?: string | null;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["Chat"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    chatContacts: {
        parameters: {
            query?: {
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ChatPerson"][];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    unreadChatMessages: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            people: number;
                            groups: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    ownChat: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["Chat"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    chatMessages: {
        parameters: {
            query?: {
                page?: number;
                size?: number;
                sort?: string;
                order?: string;
                q?: string;
                before?: number;
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["ChatMessage"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    sendChatMessage: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    message: string;
                    clientKey?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ChatMessage"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    markChatRead: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    messageId: number;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    addChatMembers: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    memberIds: number[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    leaveChat: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createClientUser: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    clientId: number;
                    userId?: number;
                    firstName?: string;
                    lastName?: string;
                    email?: string;
                    /**
                     * Format: binary
                     * @description A file or the URL of another account's picture.
                     */
                    avatar?: Blob;
                };
                "application/json": {
                    clientId: number;
                    userId?: number;
                    firstName?: string;
                    lastName?: string;
                    email?: string;
                    /**
                     * Format: binary
                     * @description A file or the URL of another account's picture.
                     */
                    avatar?: Blob;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["UserRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    regenerateApiKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ClientRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    restorePreviousApiKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ClientRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    setApiKeyValidity: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    days: number;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ClientRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    setClientFrozen: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    isFreeze: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ClientRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    setWhitelistSetting: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    whitelistEnabled?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ClientRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    assignToClient: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    clientId: number;
                    softwares?: number[];
                    submodules?: number[];
                    /**
                     * Format: date-time
                     * @description As it was read. The call is refused if that has changed.
                     */
                    updatedAt?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ClientAssignment"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readAssignment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ClientAssignment"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deletionEffects: {
        parameters: {
            query: {
                ids: string;
            };
            header?: never;
            path: {
                entity: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["DeletionEffect"][];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    encryptionKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            publicKey: string;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    registerEncryptionKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    key: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            projectId: string;
                            expiresIn: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    eventActivity: {
        parameters: {
            query?: {
                utcOffset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            /** @description The length of a period. */
                            hours: number;
                            periods: {
                                /** Format: date-time */
                                start: string;
                                count: number;
                            }[];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    eventChoices: {
        parameters: {
            query: {
                field: "user" | "action" | "category" | "performedOn";
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: string[];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    eventNames: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            entity: string;
                            id: number;
                            name: string;
                        }[];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    verifyEvents: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Any text with checkpoints in it, such as a downloaded one. */
                    checkpoints?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["AuditResult"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    eventCheckpoint: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            eventId: number;
                            checkpoint: string;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readFactors: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SecondFactors"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    chooseDefaultMethod: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {integer} */
                    defaultAuthMethod: 1 | 2 | 3;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SecondFactors"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    confirmPassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordProof"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    regenerateCodes: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SecondFactors"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    startOtp: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordProof"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            otpauthUrl: string;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    activateOtp: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    otp: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SecondFactors"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deactivateOtp: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordProof"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SecondFactors"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    signInWithCode: {
        parameters: {
            query?: {
                sso?: string;
                redirect_uri?: string;
                portal?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    challengeToken: string;
                    otp?: string;
                    recovery?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["Credential"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    startSms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    password: string;
                    phoneNumber?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    verifyPhone: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    smsOtp?: string;
                    /** @description Another name for smsOtp. */
                    otp?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SecondFactors"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    activateSms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SecondFactors"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deactivateSms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordProof"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SecondFactors"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    sendSignInSms: {
        parameters: {
            query?: {
                sso?: string;
                redirect_uri?: string;
                portal?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    token: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    signInWithSms: {
        parameters: {
            query?: {
                sso?: string;
                redirect_uri?: string;
                portal?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    smsOtp: string;
                    token: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["Credential"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listKeys: {
        parameters: {
            query?: {
                page?: number;
                size?: number;
                sort?: string;
                order?: string;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["SecurityKey"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    startKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordProof"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            registerRequest: components["schemas"]["WebAuthnJson"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    registerKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    devicename: string;
                    registerResponse: components["schemas"]["WebAuthnJson"];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SecondFactors"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    renameKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    devicename: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SecondFactors"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deleteKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordProof"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SecondFactors"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    enableKeys: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordProof"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SecondFactors"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    disableKeys: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordProof"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SecondFactors"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    askForKey: {
        parameters: {
            query?: {
                sso?: string;
                redirect_uri?: string;
                portal?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    deviceid: number;
                    token: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            authRequest: components["schemas"]["WebAuthnJson"];
                            data: {
                                authRequest: components["schemas"]["WebAuthnJson"];
                            };
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    signInWithKey: {
        parameters: {
            query?: {
                sso?: string;
                redirect_uri?: string;
                portal?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Ignored. The server keeps its own copy. */
                    authRequest?: {
                        [key: string]: unknown;
                    };
                    authResponse: components["schemas"]["WebAuthnJson"];
                    deviceId: number;
                    token: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["Credential"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    downloadFile: {
        parameters: {
            query: {
                grant: string;
                thumbnail?: boolean;
            };
            header?: never;
            path: {
                entity: string;
                id: number;
                field: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    recordHistory: {
        parameters: {
            query?: {
                before?: number;
            };
            header?: never;
            path: {
                entity: string;
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["History"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    entryComments: {
        parameters: {
            query?: {
                page?: number;
                size?: number;
                sort?: string;
                order?: string;
                q?: string;
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["EntryComment"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    entryLinks: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SharedLink"][];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    shareEntry: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * Format: date-time
                     * @description Seven days from now if left out.
                     */
                    expiryTime?: string | null;
                    /**
                     * Format: date-time
                     * @description Another name of expiryTime.
                     */
                    expiry?: string | null;
                    notes?: string | null;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SharedLink"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    revokeLink: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
                linkId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    linkDetails: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    link: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            count: number;
                            rows: {
                                /** Format: date-time */
                                expiryTime: string;
                                isOpened: boolean;
                            }[];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    openSharedEntry: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                shareId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SharedEntry"][];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    searchRecords: {
        parameters: {
            query: {
                q: string;
                lang?: "en" | "ru";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            entity: string;
                            id: number;
                            title: string;
                            /** @description The name of the record that it belongs to. */
                            parent?: string;
                        }[];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    activateLicense: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SeatRequest"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["Seat"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    checkLicense: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SeatRequest"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["Seat"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    releaseLicense: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SeatRequest"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["Seat"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    downloadLicense: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/zip": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    copyLicense: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            fileName: string;
                            content: string;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    licenseKeys: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                softwareId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            verificationKey: string;
                            secret: string;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    uploadLicense: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /** Format: binary */
                    file: Blob;
                };
                "application/json": {
                    /** Format: binary */
                    file: Blob;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["LicenseRecord"] & {
                            /** @description The license had been deleted. */
                            restored: boolean;
                            /** @description Nothing was kept of it, so it has the file's terms, and no template or instances. */
                            fromFile?: boolean;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    checkLink: {
        parameters: {
            query: {
                token: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            /** @enum {string} */
                            type: "set-request" | "reset-request" | "verify-request" | "invitation";
                            /** @description Milliseconds since 1970. */
                            expires: number;
                            used: boolean;
                            valid?: boolean;
                            /** @description Only while the link works. */
                            email?: string;
                            /** @description To derive the password for a verification link that works. */
                            iterationCount?: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    renewLink: {
        parameters: {
            query?: {
                sso?: string;
                redirect_uri?: string;
                portal?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    token: components["schemas"]["LinkToken"];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    forgotPassword: {
        parameters: {
            query?: {
                sso?: string;
                redirect_uri?: string;
                portal?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    email: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    resendVerificationEmail: {
        parameters: {
            query?: {
                sso?: string;
                redirect_uri?: string;
                portal?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    email: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    sendInvitation: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    email: string;
                    /** @enum {string} */
                    language?: "en" | "ru";
                    /** @description For administrators. */
                    therapistId?: number | null;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            /** @description Only for an administrator. */
                            link?: string;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    undeliveredMessages: {
        parameters: {
            query?: {
                page?: number;
                size?: number;
                sort?: string;
                order?: string;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["UndeliveredMessage"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    retryMessages: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    dismissMessages: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    ids: number[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    ownNotifications: {
        parameters: {
            query?: {
                before?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["UserNotification"][];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    unreadNotifications: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readNotifications: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    ids?: number[];
                    /** @description Leaves those that came after this one unread. */
                    upToId?: number;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    resetPassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    token: components["schemas"]["LinkToken"];
                    email: string;
                    password: components["schemas"]["DerivedPassword"];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    changePassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    oldPassword: string;
                    newPassword: components["schemas"]["DerivedPassword"];
                    confirmPassword: string;
                    iterationCount: number;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    personalData: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/zip": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    personalDataByLink: {
        parameters: {
            query: {
                token: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/zip": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    ownPreferences: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            [key: string]: components["schemas"]["ListPreference"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    savePreference: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                list: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ListPreference"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    changePreference: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                list: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PreferenceChange"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ListPreference"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listReport: {
        parameters: {
            query?: {
                createdAt?: string;
                state?: "Initiated" | "InProgress" | "Completed" | "Cancelled" | "Failed";
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "userId" | "state" | "format" | "rowCount";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["ReportRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    requestReport: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The list's search, filters and order. */
                    parameters?: {
                        [key: string]: unknown;
                    };
                    format?: components["schemas"]["ExportFormat"];
                    labels?: components["schemas"]["ExportLabels"];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ReportRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    cancelReport: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    downloadReport: {
        parameters: {
            query: {
                id: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    retentionPeriods: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["Retention"][];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    setRetention: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                kind: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    days: number | null;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    previewRetention: {
        parameters: {
            query: {
                days: number;
            };
            header?: never;
            path: {
                kind: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["RetentionPreview"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listMlScan: {
        parameters: {
            query?: {
                createdAt?: string;
                finalResult?: "Clean" | "Potentially Malicious" | "Malicious";
                companyName?: string;
                productName?: string;
                mlScore?: number;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "fileName" | "finalResult" | "companyName" | "productName" | "malwareName" | "sigScanResult" | "mlResult" | "mlScore" | "clientId";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        data: {
                            scans: components["schemas"]["MlScanRecord"][];
                            totalItems: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    submitScan: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ScanResult"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["MlScanRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    submitScans: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    scans: components["schemas"]["ScanResult"][];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            ids: number[];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    login: {
        parameters: {
            query?: {
                sso?: string;
                redirect_uri?: string;
                portal?: string;
                code_challenge?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    email: string;
                    password: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["Credential"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    loginParams: {
        parameters: {
            query: {
                email: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            iterationCount: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    logout: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    renewToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["Credential"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listLogins: {
        parameters: {
            query?: {
                page?: number;
                size?: number;
                sort?: string;
                order?: string;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["LoginSession"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    endOtherLogins: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readCurrentLogin: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["LoginSession"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    endOneLogin: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    ownPermissions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            administrator: boolean;
                            /** @enum {string} */
                            scope: "own" | "assigned" | "client" | "all";
                            permissions: {
                                [key: string]: string[];
                            };
                            /** @description The profiles that hold more than the caller, and the roles that default to them. */
                            outrankedBy?: {
                                profileIds: number[];
                                roleIds: number[];
                            };
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    checkSetupLink: {
        parameters: {
            query: {
                token: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createFirstAdministrator: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    token: string;
                    firstName: string;
                    lastName: string;
                    email: string;
                    password: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listSharedViews: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                entity: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SharedViews"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    shareView: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                entity: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    /** @description The query string of the list's address. */
                    query: string;
                    profileId: number;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SharedView"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    unshareView: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                entity: string;
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    signUp: {
        parameters: {
            query?: {
                sso?: string;
                redirect_uri?: string;
                portal?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    firstName: string;
                    lastName: string;
                    email: string;
                    phoneNumber?: string | null;
                    /** @description A role that is open to sign-ups. Anything else makes a user. */
                    roleId?: number | null;
                    password: components["schemas"]["DerivedPassword"];
                    iterationCount?: number;
                    /** @enum {string} */
                    language?: "en" | "ru";
                    /** Format: binary */
                    avatar?: Blob;
                    linktoken?: string | null;
                    /** @description The address of the page. It is not used. */
                    link?: string | null;
                };
                "application/json": {
                    firstName: string;
                    lastName: string;
                    email: string;
                    phoneNumber?: string | null;
                    /** @description A role that is open to sign-ups. Anything else makes a user. */
                    roleId?: number | null;
                    password: components["schemas"]["DerivedPassword"];
                    iterationCount?: number;
                    /** @enum {string} */
                    language?: "en" | "ru";
                    /** Format: binary */
                    avatar?: Blob;
                    linktoken?: string | null;
                    /** @description The address of the page. It is not used. */
                    link?: string | null;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                            email: string;
                            roleId: number;
                            active?: boolean;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    verifyEmail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    token: components["schemas"]["LinkToken"];
                    password: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            roleId: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    socketToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            socketToken: string;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    addSoftwareKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    id?: number;
                    /** @description Another name of id. */
                    softwareId?: number;
                    publicKey?: string;
                    /** Format: binary */
                    file?: Blob;
                };
                "application/json": {
                    id?: number;
                    /** @description Another name of id. */
                    softwareId?: number;
                    publicKey?: string;
                    /** Format: binary */
                    file?: Blob;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SoftwareRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listSoftwarePlatforms: {
        parameters: {
            query?: {
                page?: number;
                size?: number;
                sort?: string;
                order?: string;
                q?: string;
                softwareId?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            count: number;
                            rows: {
                                softwareId: number;
                                platformId: number;
                                platform: string;
                                architecture: string;
                            }[];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    assignPlatforms: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    softwareId: number;
                    platforms: number[];
                    /**
                     * Format: date-time
                     * @description As it was read. The call is refused if that has changed.
                     */
                    updatedAt?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SoftwareRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updateSubmoduleByBody: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    [key: string]: unknown;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SubmoduleRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createSubmodule: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SubmoduleCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SubmoduleRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    countClientsAndSoftware: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            totalClients: number;
                            totalSoftwares: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    clientsBySoftware: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SoftwareTotals"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    downloadsBySoftware: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SoftwareTotals"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    verifyPlatform: {
        parameters: {
            query?: {
                sso?: string;
                redirect_uri?: string;
                portal?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            name?: string;
                            redirectUrl: string;
                            isSignup: boolean;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listPlatformUsers: {
        parameters: {
            query: {
                id: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["UserRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    mintAccessCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlatformAddress"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            access_code: string;
                            redirect_uri: string;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    mintPlatformToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlatformAddress"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            token: string;
                            redirect_uri: string;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exchangeAccessCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    access_code: string;
                    redirect_uri: string;
                    code_verifier?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            token: string;
                            userData: components["schemas"]["PlatformUser"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    checkPlatformToken: {
        parameters: {
            query: {
                token: string;
                redirect_uri?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            userData: components["schemas"]["PlatformUser"];
                            redirect_uri: string;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    platformKeys: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["KeySet"];
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    startStaffSignIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["StaffAttempt"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    startStaffLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    password: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["StaffAttempt"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    finishStaffSignIn: {
        parameters: {
            query?: {
                sso?: string;
                redirect_uri?: string;
                portal?: string;
                code_challenge?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    attempt: string;
                    /** @description The query string that the provider sent the browser back with. */
                    answer: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["Credential"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    approveStaffLink: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    removeStaffLink: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    testSyslogSetting: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            /** @description The collector closed the connection after reading it. */
                            isConfirmed: boolean;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    checkServer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    apiDescription: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listRoles: {
        parameters: {
            query?: {
                page?: number;
                size?: number;
                sort?: string;
                order?: string;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            count: number;
                            rows: {
                                id: number;
                                roleName: string;
                            }[];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    ownTasks: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["Task"][];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["Task"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    stopTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["Task"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    therapistUsers: {
        parameters: {
            query?: {
                therapistId?: number;
                page?: number;
                size?: number;
                sort?: string;
                order?: string;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            count: number;
                            rows: {
                                id: number;
                                userId: number;
                                therapistId: number;
                                userDetail: {
                                    id: number;
                                    firstName: string;
                                    lastName: string;
                                    email: string;
                                    createdAt: string;
                                    active: boolean;
                                    isBlocked?: boolean;
                                };
                            }[];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    therapistCounts: {
        parameters: {
            query?: {
                therapistId?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            users: number;
                            activeUsers: number;
                            pendingUsers: number;
                            blockedUsers: number;
                            /** @description Left out for a caller who may not read them. */
                            journalEntries?: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    therapistChatCounts: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            chats: number;
                            messages: number;
                            unreadMessages: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    revokeServiceToken: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ServiceTokenRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createExportLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    entity: string;
                    /** @description The query of the entity's list. */
                    parameters?: {
                        [key: string]: unknown;
                    };
                    format?: components["schemas"]["ExportFormat"];
                    labels?: components["schemas"]["ExportLabels"];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                            url: string;
                            total: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportProgress: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                            /** @enum {string} */
                            state: "waiting" | "running" | "done" | "failed";
                            written: number;
                            total: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    downloadExport: {
        parameters: {
            query: {
                grant: string;
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listTrash: {
        parameters: {
            query?: {
                page?: number;
                size?: number;
                sort?: string;
                order?: string;
                q?: string;
            };
            header?: never;
            path: {
                entity: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["TrashList"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deleteFromTrash: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                entity: string;
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    restoreFromTrash: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                entity: string;
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    recordUsage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                entity: string;
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["Usage"][];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    resendUserLink: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    endUserLogins: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    resetUserFactors: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    downloadVersion: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/zip": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    downloadSubmoduleVersion: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/zip": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    latestVersion: {
        parameters: {
            query?: {
                softwareId?: number;
                submoduleId?: number;
                platform?: string;
                architecture?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                            versionNumber: string;
                            versionName?: string | null;
                            platform?: string | null;
                            architecture?: string | null;
                            releaseNotes?: string | null;
                            bugFixes?: string | null;
                            build?: {
                                url: string;
                                name: string;
                                size: number;
                                sha256: string;
                            } | null;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listInstallation: {
        parameters: {
            query?: {
                createdAt?: string;
                softwareId?: number;
                submoduleId?: number;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "clientId" | "softwareId" | "submoduleId" | "versionId" | "submoduleVersionId" | "host" | "machineId";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["InstallationRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    reportInstall: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    versionId?: number;
                    submoduleVersionId?: number;
                    machineId?: string;
                    host?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["InstallationRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    testWebhook: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            isDelivered: boolean;
                            error?: string;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    replaceWebhookSecret: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            secret: string;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    resendDelivery: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listBodySensation: {
        parameters: {
            query?: {
                createdAt?: string;
                publishStatus?: "draft" | "scheduled" | "published";
                isTranslated?: boolean;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "title" | "title_ru" | "publishedAt" | "position";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
                lang?: "en" | "ru";
                labels?: "en" | "ru";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["BodySensationRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createBodySensation: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["BodySensationCreate"];
                "application/json": components["schemas"]["BodySensationCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["BodySensationRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportBodySensation: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    importBodySensation: {
        parameters: {
            query?: {
                dryRun?: boolean;
                wait?: boolean;
            };
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportFile"];
                "application/json": components["schemas"]["ImportFile"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ImportReport"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    batchBodySensation: {
        parameters: {
            query?: {
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rows: (components["schemas"]["BodySensationUpdate"] & {
                        id: number;
                    })[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["BodySensationRecord"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readBodySensation: {
        parameters: {
            query?: {
                lang?: "en" | "ru";
                labels?: "en" | "ru";
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["BodySensationRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updateBodySensation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["BodySensationUpdate"];
                "application/json": components["schemas"]["BodySensationUpdate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["BodySensationRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deleteBodySensation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    moveBodySensation: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The row that is to follow this one, or null for the end. */
                    before?: number | null;
                    /** @description In place of `before`: the row that it is to follow, or null for the start. */
                    after?: number | null;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["BodySensationRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listClient: {
        parameters: {
            query?: {
                createdAt?: string;
                isFreeze?: boolean;
                whitelistEnabled?: boolean;
                apiKeyExpiresAt?: string;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "name" | "isFreeze" | "whitelistEnabled" | "apiKeyValidity" | "apiKeyExpiresAt" | "previousKeyExpiresAt";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["ClientRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createClient: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClientCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ClientRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportClient: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    importClient: {
        parameters: {
            query?: {
                dryRun?: boolean;
                wait?: boolean;
            };
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportFile"];
                "application/json": components["schemas"]["ImportFile"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ImportReport"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    batchClient: {
        parameters: {
            query?: {
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rows: (components["schemas"]["ClientUpdate"] & {
                        id: number;
                    })[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["ClientRecord"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readClient: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ClientRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updateClient: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClientUpdate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ClientRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deleteClient: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listComment: {
        parameters: {
            query?: {
                createdAt?: string;
                userId?: number;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "journalEntryId" | "userId";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["CommentRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createComment: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CommentCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["CommentRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportComment: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    importComment: {
        parameters: {
            query?: {
                dryRun?: boolean;
                wait?: boolean;
            };
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportFile"];
                "application/json": components["schemas"]["ImportFile"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ImportReport"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    batchComment: {
        parameters: {
            query?: {
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rows: (components["schemas"]["CommentUpdate"] & {
                        id: number;
                    })[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["CommentRecord"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readComment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["CommentRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updateComment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CommentUpdate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["CommentRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deleteComment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listEmotion: {
        parameters: {
            query?: {
                createdAt?: string;
                publishStatus?: "draft" | "scheduled" | "published";
                isTranslated?: boolean;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "title" | "title_ru" | "publishedAt" | "position";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
                lang?: "en" | "ru";
                labels?: "en" | "ru";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["EmotionRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createEmotion: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["EmotionCreate"];
                "application/json": components["schemas"]["EmotionCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["EmotionRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportEmotion: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    importEmotion: {
        parameters: {
            query?: {
                dryRun?: boolean;
                wait?: boolean;
            };
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportFile"];
                "application/json": components["schemas"]["ImportFile"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ImportReport"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    batchEmotion: {
        parameters: {
            query?: {
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rows: (components["schemas"]["EmotionUpdate"] & {
                        id: number;
                    })[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["EmotionRecord"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readEmotion: {
        parameters: {
            query?: {
                lang?: "en" | "ru";
                labels?: "en" | "ru";
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["EmotionRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updateEmotion: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["EmotionUpdate"];
                "application/json": components["schemas"]["EmotionUpdate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["EmotionRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deleteEmotion: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    moveEmotion: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The row that is to follow this one, or null for the end. */
                    before?: number | null;
                    /** @description In place of `before`: the row that it is to follow, or null for the start. */
                    after?: number | null;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["EmotionRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listGallery: {
        parameters: {
            query?: {
                createdAt?: string;
                publishStatus?: "draft" | "scheduled" | "published";
                isTranslated?: boolean;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "title" | "title_ru" | "publishedAt" | "position";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
                lang?: "en" | "ru";
                labels?: "en" | "ru";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["GalleryRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createGallery: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["GalleryCreate"];
                "application/json": components["schemas"]["GalleryCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["GalleryRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportGallery: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    importGallery: {
        parameters: {
            query?: {
                dryRun?: boolean;
                wait?: boolean;
            };
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportFile"];
                "application/json": components["schemas"]["ImportFile"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ImportReport"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    batchGallery: {
        parameters: {
            query?: {
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rows: (components["schemas"]["GalleryUpdate"] & {
                        id: number;
                    })[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["GalleryRecord"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readGallery: {
        parameters: {
            query?: {
                lang?: "en" | "ru";
                labels?: "en" | "ru";
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["GalleryRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updateGallery: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["GalleryUpdate"];
                "application/json": components["schemas"]["GalleryUpdate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["GalleryRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deleteGallery: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    moveGallery: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The row that is to follow this one, or null for the end. */
                    before?: number | null;
                    /** @description In place of `before`: the row that it is to follow, or null for the start. */
                    after?: number | null;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["GalleryRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportInstallation: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportInstallationByClientId: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path: {
                clientId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readInstallation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["InstallationRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listInstallationByClientId: {
        parameters: {
            query?: {
                createdAt?: string;
                softwareId?: number;
                submoduleId?: number;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "clientId" | "softwareId" | "submoduleId" | "versionId" | "submoduleVersionId" | "host" | "machineId";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path: {
                clientId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["InstallationRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listInvoice: {
        parameters: {
            query?: {
                userId?: number;
                periodStart?: string;
                status?: "open" | "paid" | "void";
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "number" | "userId" | "planName" | "amount" | "paidAmount" | "creditAmount" | "currency" | "periodStart" | "periodEnd" | "status" | "voidReason";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["InvoiceRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportInvoice: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readInvoice: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["InvoiceRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listIpFilter: {
        parameters: {
            query?: {
                createdAt?: string;
                expiry?: string;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "ipaddress" | "reason" | "expiry";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        data: {
                            items: components["schemas"]["IpFilterRecord"][];
                            totalItems: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createIpFilter: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["IpFilterCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["IpFilterRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportIpFilter: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    importIpFilter: {
        parameters: {
            query?: {
                dryRun?: boolean;
                wait?: boolean;
            };
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportFile"];
                "application/json": components["schemas"]["ImportFile"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ImportReport"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    batchIpFilter: {
        parameters: {
            query?: {
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rows: (components["schemas"]["IpFilterUpdate"] & {
                        id: number;
                    })[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["IpFilterRecord"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readIpFilter: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["IpFilterRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updateIpFilter: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["IpFilterUpdate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["IpFilterRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deleteIpFilter: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listJournalEntry: {
        parameters: {
            query?: {
                createdAt?: string;
                emotionHeight?: number;
                userId?: number;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "emotion" | "emotionHeight" | "userId";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["JournalEntryRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createJournalEntry: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["JournalEntryCreate"];
                "application/json": components["schemas"]["JournalEntryCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["JournalEntryRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportJournalEntry: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    importJournalEntry: {
        parameters: {
            query?: {
                dryRun?: boolean;
                wait?: boolean;
            };
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportFile"];
                "application/json": components["schemas"]["ImportFile"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ImportReport"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    batchJournalEntry: {
        parameters: {
            query?: {
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rows: (components["schemas"]["JournalEntryUpdate"] & {
                        id: number;
                    })[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["JournalEntryRecord"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readJournalEntry: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["JournalEntryRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updateJournalEntry: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["JournalEntryUpdate"];
                "application/json": components["schemas"]["JournalEntryUpdate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["JournalEntryRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deleteJournalEntry: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listLicense: {
        parameters: {
            query?: {
                createdAt?: string;
                clientId?: number;
                softwareId?: number;
                expiryDate?: string;
                templateId?: number;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "serial" | "clientId" | "softwareId" | "instanceLimit" | "expiryDate" | "templateId";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        data: {
                            items: components["schemas"]["LicenseRecord"][];
                            totalItems: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportLicense: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportLicenseByClientId: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path: {
                clientId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    importLicense: {
        parameters: {
            query?: {
                dryRun?: boolean;
                wait?: boolean;
            };
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportFile"];
                "application/json": components["schemas"]["ImportFile"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ImportReport"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    batchLicense: {
        parameters: {
            query?: {
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rows: (components["schemas"]["LicenseUpdate"] & {
                        id: number;
                    })[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["LicenseRecord"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readLicense: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["LicenseRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updateLicense: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LicenseUpdate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["LicenseRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createLicense: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LicenseCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["LicenseRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deleteLicense: {
        parameters: {
            query: {
                id: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listLicenseByClientId: {
        parameters: {
            query?: {
                createdAt?: string;
                clientId?: number;
                softwareId?: number;
                expiryDate?: string;
                templateId?: number;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "serial" | "clientId" | "softwareId" | "instanceLimit" | "expiryDate" | "templateId";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path: {
                clientId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        data: {
                            items: components["schemas"]["LicenseRecord"][];
                            totalItems: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listLicenseInstance: {
        parameters: {
            query?: {
                status?: "active" | "released" | "revoked";
                activationDate?: string;
                clientId?: number;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "licenseId" | "machineId" | "host" | "status" | "ipaddress" | "activationDate" | "clientId" | "softwareId";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        data: {
                            items: components["schemas"]["LicenseInstanceRecord"][];
                            totalItems: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportLicenseInstance: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportLicenseInstanceByLicenseId: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path: {
                licenseId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportLicenseInstanceByClientId: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path: {
                clientId: number;
                softwareId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    batchLicenseInstance: {
        parameters: {
            query?: {
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rows: (components["schemas"]["LicenseInstanceUpdate"] & {
                        id: number;
                    })[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["LicenseInstanceRecord"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readLicenseInstance: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["LicenseInstanceRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updateLicenseInstance: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LicenseInstanceUpdate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["LicenseInstanceRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deleteLicenseInstance: {
        parameters: {
            query: {
                id: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listLicenseInstanceByLicenseId: {
        parameters: {
            query?: {
                status?: "active" | "released" | "revoked";
                activationDate?: string;
                clientId?: number;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "licenseId" | "machineId" | "host" | "status" | "ipaddress" | "activationDate" | "clientId" | "softwareId";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path: {
                licenseId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        data: {
                            items: components["schemas"]["LicenseInstanceRecord"][];
                            totalItems: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listLicenseInstanceByClientId: {
        parameters: {
            query?: {
                status?: "active" | "released" | "revoked";
                activationDate?: string;
                clientId?: number;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "licenseId" | "machineId" | "host" | "status" | "ipaddress" | "activationDate" | "clientId" | "softwareId";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path: {
                clientId: number;
                softwareId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        data: {
                            items: components["schemas"]["LicenseInstanceRecord"][];
                            totalItems: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listLicenseTemplate: {
        parameters: {
            query?: {
                createdAt?: string;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "name";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        data: {
                            items: components["schemas"]["LicenseTemplateRecord"][];
                            totalItems: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportLicenseTemplate: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    importLicenseTemplate: {
        parameters: {
            query?: {
                dryRun?: boolean;
                wait?: boolean;
            };
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportFile"];
                "application/json": components["schemas"]["ImportFile"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ImportReport"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    batchLicenseTemplate: {
        parameters: {
            query?: {
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rows: (components["schemas"]["LicenseTemplateUpdate"] & {
                        id: number;
                    })[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["LicenseTemplateRecord"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readLicenseTemplate: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["LicenseTemplateRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updateLicenseTemplate: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LicenseTemplateUpdate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["LicenseTemplateRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createLicenseTemplate: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LicenseTemplateCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["LicenseTemplateRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deleteLicenseTemplate: {
        parameters: {
            query: {
                id: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportMlScan: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readMlScan: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["MlScanRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listPayment: {
        parameters: {
            query?: {
                invoiceId?: number;
                paidOn?: string;
                method?: "transfer" | "cash" | "other";
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "invoiceId" | "amount" | "currency" | "paidOn" | "method" | "reference";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["PaymentRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createPayment: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PaymentCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["PaymentRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportPayment: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    importPayment: {
        parameters: {
            query?: {
                dryRun?: boolean;
                wait?: boolean;
            };
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportFile"];
                "application/json": components["schemas"]["ImportFile"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ImportReport"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readPayment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["PaymentRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deletePayment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listPerception: {
        parameters: {
            query?: {
                createdAt?: string;
                publishStatus?: "draft" | "scheduled" | "published";
                isTranslated?: boolean;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "title" | "title_ru" | "publishedAt" | "position";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
                lang?: "en" | "ru";
                labels?: "en" | "ru";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["PerceptionRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createPerception: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["PerceptionCreate"];
                "application/json": components["schemas"]["PerceptionCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["PerceptionRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportPerception: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    importPerception: {
        parameters: {
            query?: {
                dryRun?: boolean;
                wait?: boolean;
            };
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportFile"];
                "application/json": components["schemas"]["ImportFile"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ImportReport"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    batchPerception: {
        parameters: {
            query?: {
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rows: (components["schemas"]["PerceptionUpdate"] & {
                        id: number;
                    })[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["PerceptionRecord"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readPerception: {
        parameters: {
            query?: {
                lang?: "en" | "ru";
                labels?: "en" | "ru";
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["PerceptionRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updatePerception: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["PerceptionUpdate"];
                "application/json": components["schemas"]["PerceptionUpdate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["PerceptionRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deletePerception: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    movePerception: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The row that is to follow this one, or null for the end. */
                    before?: number | null;
                    /** @description In place of `before`: the row that it is to follow, or null for the start. */
                    after?: number | null;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["PerceptionRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listPermissionProfile: {
        parameters: {
            query?: {
                scope?: "own" | "assigned" | "client" | "all";
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "name" | "builtIn" | "scope";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["PermissionProfileRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createPermissionProfile: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PermissionProfileCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["PermissionProfileRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportPermissionProfile: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    importPermissionProfile: {
        parameters: {
            query?: {
                dryRun?: boolean;
                wait?: boolean;
            };
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportFile"];
                "application/json": components["schemas"]["ImportFile"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ImportReport"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    batchPermissionProfile: {
        parameters: {
            query?: {
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rows: (components["schemas"]["PermissionProfileUpdate"] & {
                        id: number;
                    })[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["PermissionProfileRecord"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readPermissionProfile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["PermissionProfileRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updatePermissionProfile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PermissionProfileUpdate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["PermissionProfileRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deletePermissionProfile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listPlan: {
        parameters: {
            query?: {
                period?: "month" | "quarter" | "year";
                available?: boolean;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "name" | "currency" | "amount" | "period" | "available";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["PlanRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createPlan: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlanCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["PlanRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportPlan: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    importPlan: {
        parameters: {
            query?: {
                dryRun?: boolean;
                wait?: boolean;
            };
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportFile"];
                "application/json": components["schemas"]["ImportFile"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ImportReport"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    batchPlan: {
        parameters: {
            query?: {
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rows: (components["schemas"]["PlanUpdate"] & {
                        id: number;
                    })[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["PlanRecord"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readPlan: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["PlanRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updatePlan: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlanUpdate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["PlanRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deletePlan: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listPlatform: {
        parameters: {
            query?: {
                createdAt?: string;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "name" | "architecture";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["PlatformRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createPlatform: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlatformCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["PlatformRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportPlatform: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportPlatformBySoftwareId: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path: {
                softwareId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    importPlatform: {
        parameters: {
            query?: {
                dryRun?: boolean;
                wait?: boolean;
            };
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportFile"];
                "application/json": components["schemas"]["ImportFile"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ImportReport"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    batchPlatform: {
        parameters: {
            query?: {
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rows: (components["schemas"]["PlatformUpdate"] & {
                        id: number;
                    })[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["PlatformRecord"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readPlatform: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["PlatformRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updatePlatform: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlatformUpdate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["PlatformRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deletePlatform: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listPlatformBySoftwareId: {
        parameters: {
            query?: {
                createdAt?: string;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "name" | "architecture";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path: {
                softwareId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["PlatformRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportReport: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readReport: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ReportRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listSecondEmotion: {
        parameters: {
            query?: {
                createdAt?: string;
                emotionId?: number;
                publishStatus?: "draft" | "scheduled" | "published";
                isTranslated?: boolean;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "title" | "title_ru" | "emotionId" | "publishedAt" | "position";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
                lang?: "en" | "ru";
                labels?: "en" | "ru";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["SecondEmotionRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createSecondEmotion: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["SecondEmotionCreate"];
                "application/json": components["schemas"]["SecondEmotionCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SecondEmotionRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportSecondEmotion: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    importSecondEmotion: {
        parameters: {
            query?: {
                dryRun?: boolean;
                wait?: boolean;
            };
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportFile"];
                "application/json": components["schemas"]["ImportFile"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ImportReport"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    batchSecondEmotion: {
        parameters: {
            query?: {
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rows: (components["schemas"]["SecondEmotionUpdate"] & {
                        id: number;
                    })[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["SecondEmotionRecord"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readSecondEmotion: {
        parameters: {
            query?: {
                lang?: "en" | "ru";
                labels?: "en" | "ru";
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SecondEmotionRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updateSecondEmotion: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["SecondEmotionUpdate"];
                "application/json": components["schemas"]["SecondEmotionUpdate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SecondEmotionRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deleteSecondEmotion: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    moveSecondEmotion: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The row that is to follow this one, or null for the end. */
                    before?: number | null;
                    /** @description In place of `before`: the row that it is to follow, or null for the start. */
                    after?: number | null;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SecondEmotionRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listServiceToken: {
        parameters: {
            query?: {
                profileId?: number;
                expiryDate?: string;
                makerId?: number;
                revoked?: boolean;
                lastUsedAt?: string;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "name" | "profileId" | "expiryDate" | "makerId" | "revoked" | "lastUsedAt";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["ServiceTokenRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createServiceToken: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ServiceTokenCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ServiceTokenRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportServiceToken: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readServiceToken: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ServiceTokenRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deleteServiceToken: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listSoftware: {
        parameters: {
            query?: {
                createdAt?: string;
                expiryDate?: string;
                allowSignup?: boolean;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "name" | "code" | "type" | "guid" | "clientId" | "expiryDate" | "redirectUrl" | "allowSignup";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["SoftwareRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createSoftware: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SoftwareCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SoftwareRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportSoftware: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportSoftwareByAssignedToId: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path: {
                assignedToId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    importSoftware: {
        parameters: {
            query?: {
                dryRun?: boolean;
                wait?: boolean;
            };
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportFile"];
                "application/json": components["schemas"]["ImportFile"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ImportReport"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    batchSoftware: {
        parameters: {
            query?: {
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rows: (components["schemas"]["SoftwareUpdate"] & {
                        id: number;
                    })[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["SoftwareRecord"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readSoftware: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SoftwareRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updateSoftware: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SoftwareUpdate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SoftwareRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deleteSoftware: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listSoftwareByAssignedToId: {
        parameters: {
            query?: {
                createdAt?: string;
                expiryDate?: string;
                allowSignup?: boolean;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "name" | "code" | "type" | "guid" | "clientId" | "expiryDate" | "redirectUrl" | "allowSignup";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path: {
                assignedToId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["SoftwareRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listSubmodule: {
        parameters: {
            query?: {
                createdAt?: string;
                softwareId?: number;
                platformId?: number;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "softwareId" | "name" | "platformId";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["SubmoduleRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportSubmodule: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportSubmoduleBySoftwareId: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path: {
                softwareId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportSubmoduleByAssignedToId: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path: {
                assignedToId: number;
                softwareId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    importSubmodule: {
        parameters: {
            query?: {
                dryRun?: boolean;
                wait?: boolean;
            };
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportFile"];
                "application/json": components["schemas"]["ImportFile"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ImportReport"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    batchSubmodule: {
        parameters: {
            query?: {
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rows: (components["schemas"]["SubmoduleUpdate"] & {
                        id: number;
                    })[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["SubmoduleRecord"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readSubmodule: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SubmoduleRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updateSubmodule: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SubmoduleUpdate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SubmoduleRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deleteSubmodule: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listSubmoduleBySoftwareId: {
        parameters: {
            query?: {
                createdAt?: string;
                softwareId?: number;
                platformId?: number;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "softwareId" | "name" | "platformId";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path: {
                softwareId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["SubmoduleRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listSubmoduleByAssignedToId: {
        parameters: {
            query?: {
                createdAt?: string;
                softwareId?: number;
                platformId?: number;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "softwareId" | "name" | "platformId";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path: {
                assignedToId: number;
                softwareId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["SubmoduleRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listSubmoduleVersion: {
        parameters: {
            query?: {
                createdAt?: string;
                platformId?: number;
                isLatest?: boolean;
                isWithdrawn?: boolean;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "submoduleId" | "versionNumber" | "versionName" | "platformId" | "isLatest" | "isWithdrawn" | "versionOrder";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["SubmoduleVersionRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createSubmoduleVersion: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["SubmoduleVersionCreate"];
                "application/json": components["schemas"]["SubmoduleVersionCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SubmoduleVersionRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportSubmoduleVersion: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportSubmoduleVersionBySubmoduleId: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path: {
                submoduleId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    importSubmoduleVersion: {
        parameters: {
            query?: {
                dryRun?: boolean;
                wait?: boolean;
            };
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportFile"];
                "application/json": components["schemas"]["ImportFile"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ImportReport"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    batchSubmoduleVersion: {
        parameters: {
            query?: {
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rows: (components["schemas"]["SubmoduleVersionUpdate"] & {
                        id: number;
                    })[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["SubmoduleVersionRecord"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readSubmoduleVersion: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SubmoduleVersionRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updateSubmoduleVersion: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["SubmoduleVersionUpdate"];
                "application/json": components["schemas"]["SubmoduleVersionUpdate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SubmoduleVersionRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deleteSubmoduleVersion: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listSubmoduleVersionBySubmoduleId: {
        parameters: {
            query?: {
                createdAt?: string;
                platformId?: number;
                isLatest?: boolean;
                isWithdrawn?: boolean;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "submoduleId" | "versionNumber" | "versionName" | "platformId" | "isLatest" | "isWithdrawn" | "versionOrder";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path: {
                submoduleId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["SubmoduleVersionRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listSubscription: {
        parameters: {
            query?: {
                userId?: number;
                planId?: number;
                renewsOn?: string;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "userId" | "planId" | "startsOn" | "renewsOn";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["SubscriptionRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportSubscription: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readSubscription: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SubscriptionRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deleteSubscription: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listSyslogSetting: {
        parameters: {
            query?: {
                protocol?: "udp" | "tcp" | "tls";
                facility?: "kern" | "user" | "mail" | "daemon" | "auth" | "syslog" | "lpr" | "news" | "uucp" | "cron" | "authpriv" | "ftp" | "ntp" | "audit" | "alert" | "clock" | "local0" | "local1" | "local2" | "local3" | "local4" | "local5" | "local6" | "local7";
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "server" | "port" | "protocol" | "framing" | "facility" | "appName";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["SyslogSettingRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportSyslogSetting: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    importSyslogSetting: {
        parameters: {
            query?: {
                dryRun?: boolean;
                wait?: boolean;
            };
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportFile"];
                "application/json": components["schemas"]["ImportFile"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ImportReport"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    batchSyslogSetting: {
        parameters: {
            query?: {
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rows: (components["schemas"]["SyslogSettingUpdate"] & {
                        id: number;
                    })[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["SyslogSettingRecord"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readSyslogSetting: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SyslogSettingRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updateSyslogSetting: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SyslogSettingUpdate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SyslogSettingRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createSyslogSetting: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SyslogSettingCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SyslogSettingRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deleteSyslogSetting: {
        parameters: {
            query: {
                id: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listSystemEvent: {
        parameters: {
            query?: {
                createdAt?: string;
                user?: string;
                action?: string;
                category?: string;
                performedOn?: string;
                objectId?: number;
                subjectId?: number;
                ipaddress?: string;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "user" | "action" | "category" | "performedOn" | "objectId" | "subjectId" | "ipaddress";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        data: {
                            events: components["schemas"]["SystemEventRecord"][];
                            totalItems: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportSystemEvent: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readSystemEvent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["SystemEventRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listThirdEmotion: {
        parameters: {
            query?: {
                createdAt?: string;
                secondEmotionId?: number;
                publishStatus?: "draft" | "scheduled" | "published";
                isTranslated?: boolean;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "title" | "title_ru" | "secondEmotionId" | "publishedAt" | "position";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
                lang?: "en" | "ru";
                labels?: "en" | "ru";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["ThirdEmotionRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createThirdEmotion: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ThirdEmotionCreate"];
                "application/json": components["schemas"]["ThirdEmotionCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ThirdEmotionRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportThirdEmotion: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    importThirdEmotion: {
        parameters: {
            query?: {
                dryRun?: boolean;
                wait?: boolean;
            };
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportFile"];
                "application/json": components["schemas"]["ImportFile"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ImportReport"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    batchThirdEmotion: {
        parameters: {
            query?: {
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rows: (components["schemas"]["ThirdEmotionUpdate"] & {
                        id: number;
                    })[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["ThirdEmotionRecord"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readThirdEmotion: {
        parameters: {
            query?: {
                lang?: "en" | "ru";
                labels?: "en" | "ru";
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ThirdEmotionRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updateThirdEmotion: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ThirdEmotionUpdate"];
                "application/json": components["schemas"]["ThirdEmotionUpdate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ThirdEmotionRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deleteThirdEmotion: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    moveThirdEmotion: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The row that is to follow this one, or null for the end. */
                    before?: number | null;
                    /** @description In place of `before`: the row that it is to follow, or null for the start. */
                    after?: number | null;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ThirdEmotionRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listUser: {
        parameters: {
            query?: {
                createdAt?: string;
                roleId?: 1 | 2 | 3 | 4;
                profileId?: number;
                clientId?: number;
                therapistId?: number;
                active?: boolean;
                status?: string;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "firstName" | "lastName" | "email" | "phoneNumber" | "roleId" | "profileId" | "clientId" | "therapistId" | "iterationCount" | "active" | "isBlocked" | "language" | "encryption";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["UserRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createUser: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["UserCreate"];
                "application/json": components["schemas"]["UserCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["UserRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportUser: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportUserByClientId: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path: {
                clientId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    importUser: {
        parameters: {
            query?: {
                dryRun?: boolean;
                wait?: boolean;
            };
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportFile"];
                "application/json": components["schemas"]["ImportFile"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ImportReport"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    batchUser: {
        parameters: {
            query?: {
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rows: (components["schemas"]["UserUpdate"] & {
                        id: number;
                    })[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["UserRecord"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readUser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["UserRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updateUser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["UserUpdate"];
                "application/json": components["schemas"]["UserUpdate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["UserRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deleteUser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listUserByClientId: {
        parameters: {
            query?: {
                createdAt?: string;
                roleId?: 1 | 2 | 3 | 4;
                profileId?: number;
                clientId?: number;
                therapistId?: number;
                active?: boolean;
                status?: string;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "firstName" | "lastName" | "email" | "phoneNumber" | "roleId" | "profileId" | "clientId" | "therapistId" | "iterationCount" | "active" | "isBlocked" | "language" | "encryption";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path: {
                clientId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["UserRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listVersion: {
        parameters: {
            query?: {
                createdAt?: string;
                platformId?: number;
                isLatest?: boolean;
                isWithdrawn?: boolean;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "softwareId" | "versionNumber" | "versionName" | "platformId" | "isLatest" | "isWithdrawn" | "versionOrder";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["VersionRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createVersion: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["VersionCreate"];
                "application/json": components["schemas"]["VersionCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["VersionRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportVersion: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportVersionBySoftwareId: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path: {
                softwareId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    importVersion: {
        parameters: {
            query?: {
                dryRun?: boolean;
                wait?: boolean;
            };
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportFile"];
                "application/json": components["schemas"]["ImportFile"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ImportReport"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    batchVersion: {
        parameters: {
            query?: {
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rows: (components["schemas"]["VersionUpdate"] & {
                        id: number;
                    })[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["VersionRecord"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readVersion: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["VersionRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updateVersion: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["VersionUpdate"];
                "application/json": components["schemas"]["VersionUpdate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["VersionRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deleteVersion: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listVersionBySoftwareId: {
        parameters: {
            query?: {
                createdAt?: string;
                platformId?: number;
                isLatest?: boolean;
                isWithdrawn?: boolean;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "softwareId" | "versionNumber" | "versionName" | "platformId" | "isLatest" | "isWithdrawn" | "versionOrder";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path: {
                softwareId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["VersionRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listVideo: {
        parameters: {
            query?: {
                createdAt?: string;
                publishStatus?: "draft" | "scheduled" | "published";
                isTranslated?: boolean;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "title" | "title_ru" | "publishedAt" | "position";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
                lang?: "en" | "ru";
                labels?: "en" | "ru";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["VideoRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createVideo: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["VideoCreate"];
                "application/json": components["schemas"]["VideoCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["VideoRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportVideo: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    importVideo: {
        parameters: {
            query?: {
                dryRun?: boolean;
                wait?: boolean;
            };
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportFile"];
                "application/json": components["schemas"]["ImportFile"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ImportReport"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    batchVideo: {
        parameters: {
            query?: {
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rows: (components["schemas"]["VideoUpdate"] & {
                        id: number;
                    })[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["VideoRecord"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readVideo: {
        parameters: {
            query?: {
                lang?: "en" | "ru";
                labels?: "en" | "ru";
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["VideoRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updateVideo: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["VideoUpdate"];
                "application/json": components["schemas"]["VideoUpdate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["VideoRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deleteVideo: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    moveVideo: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The row that is to follow this one, or null for the end. */
                    before?: number | null;
                    /** @description In place of `before`: the row that it is to follow, or null for the start. */
                    after?: number | null;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["VideoRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listWebhook: {
        parameters: {
            query?: {
                active?: boolean;
                isFailing?: boolean;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "url" | "description" | "active" | "host" | "ownerId" | "isFailing";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["WebhookRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createWebhook: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["WebhookRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportWebhook: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    batchWebhook: {
        parameters: {
            query?: {
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rows: (components["schemas"]["WebhookUpdate"] & {
                        id: number;
                    })[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["WebhookRecord"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["WebhookRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updateWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookUpdate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["WebhookRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deleteWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listWebhookDelivery: {
        parameters: {
            query?: {
                createdAt?: string;
                webhookId?: number;
                status?: "pending" | "delivered" | "failed";
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "webhookId" | "event" | "recordId" | "messageId" | "status" | "attempts" | "attemptedAt" | "dueAt";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["WebhookDeliveryRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportWebhookDelivery: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readWebhookDelivery: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["WebhookDeliveryRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listWhatICanDo: {
        parameters: {
            query?: {
                createdAt?: string;
                publishStatus?: "draft" | "scheduled" | "published";
                isTranslated?: boolean;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "title" | "title_ru" | "publishedAt" | "position";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
                lang?: "en" | "ru";
                labels?: "en" | "ru";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["WhatICanDoRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createWhatICanDo: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["WhatICanDoCreate"];
                "application/json": components["schemas"]["WhatICanDoCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["WhatICanDoRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportWhatICanDo: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    importWhatICanDo: {
        parameters: {
            query?: {
                dryRun?: boolean;
                wait?: boolean;
            };
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportFile"];
                "application/json": components["schemas"]["ImportFile"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ImportReport"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    batchWhatICanDo: {
        parameters: {
            query?: {
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rows: (components["schemas"]["WhatICanDoUpdate"] & {
                        id: number;
                    })[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["WhatICanDoRecord"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readWhatICanDo: {
        parameters: {
            query?: {
                lang?: "en" | "ru";
                labels?: "en" | "ru";
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["WhatICanDoRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updateWhatICanDo: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["WhatICanDoUpdate"];
                "application/json": components["schemas"]["WhatICanDoUpdate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["WhatICanDoRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deleteWhatICanDo: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    moveWhatICanDo: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The row that is to follow this one, or null for the end. */
                    before?: number | null;
                    /** @description In place of `before`: the row that it is to follow, or null for the start. */
                    after?: number | null;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["WhatICanDoRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listWhatINeed: {
        parameters: {
            query?: {
                createdAt?: string;
                publishStatus?: "draft" | "scheduled" | "published";
                isTranslated?: boolean;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "title" | "title_ru" | "publishedAt" | "position";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
                lang?: "en" | "ru";
                labels?: "en" | "ru";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["WhatINeedRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createWhatINeed: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["WhatINeedCreate"];
                "application/json": components["schemas"]["WhatINeedCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["WhatINeedRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportWhatINeed: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    importWhatINeed: {
        parameters: {
            query?: {
                dryRun?: boolean;
                wait?: boolean;
            };
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportFile"];
                "application/json": components["schemas"]["ImportFile"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ImportReport"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    batchWhatINeed: {
        parameters: {
            query?: {
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rows: (components["schemas"]["WhatINeedUpdate"] & {
                        id: number;
                    })[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["WhatINeedRecord"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readWhatINeed: {
        parameters: {
            query?: {
                lang?: "en" | "ru";
                labels?: "en" | "ru";
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["WhatINeedRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updateWhatINeed: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["WhatINeedUpdate"];
                "application/json": components["schemas"]["WhatINeedUpdate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["WhatINeedRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deleteWhatINeed: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    moveWhatINeed: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The row that is to follow this one, or null for the end. */
                    before?: number | null;
                    /** @description In place of `before`: the row that it is to follow, or null for the start. */
                    after?: number | null;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["WhatINeedRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listWhitelistedIp: {
        parameters: {
            query?: {
                createdAt?: string;
                clientId?: number;
                queryOptions?: string;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "clientId" | "ipaddress";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["WhitelistedIpRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createWhitelistedIp: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WhitelistedIpCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["WhitelistedIpRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportWhitelistedIp: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportWhitelistedIpByClientId: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path: {
                clientId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    importWhitelistedIp: {
        parameters: {
            query?: {
                dryRun?: boolean;
                wait?: boolean;
            };
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportFile"];
                "application/json": components["schemas"]["ImportFile"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ImportReport"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    batchWhitelistedIp: {
        parameters: {
            query?: {
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rows: (components["schemas"]["WhitelistedIpUpdate"] & {
                        id: number;
                    })[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["WhitelistedIpRecord"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readWhitelistedIp: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["WhitelistedIpRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updateWhitelistedIp: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WhitelistedIpUpdate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["WhitelistedIpRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deleteWhitelistedIp: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listWhitelistedIpByClientId: {
        parameters: {
            query?: {
                createdAt?: string;
                clientId?: number;
                queryOptions?: string;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "clientId" | "ipaddress";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
            };
            header?: never;
            path: {
                clientId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["WhitelistedIpRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    listWithWhomOrWhat: {
        parameters: {
            query?: {
                createdAt?: string;
                publishStatus?: "draft" | "scheduled" | "published";
                isTranslated?: boolean;
                page?: number;
                size?: number;
                sort?: "id" | "createdAt" | "updatedAt" | "title" | "title_ru" | "publishedAt" | "position";
                order?: "ASC" | "DESC";
                q?: string;
                id?: number[];
                lang?: "en" | "ru";
                labels?: "en" | "ru";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["WithWhomOrWhatRecord"][];
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    createWithWhomOrWhat: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["WithWhomOrWhatCreate"];
                "application/json": components["schemas"]["WithWhomOrWhatCreate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["WithWhomOrWhatRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    exportWithWhomOrWhat: {
        parameters: {
            query?: {
                format?: components["schemas"]["ExportFormat"];
                labels?: components["schemas"]["ExportLabels"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    importWithWhomOrWhat: {
        parameters: {
            query?: {
                dryRun?: boolean;
                wait?: boolean;
            };
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportFile"];
                "application/json": components["schemas"]["ImportFile"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["ImportReport"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    batchWithWhomOrWhat: {
        parameters: {
            query?: {
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rows: (components["schemas"]["WithWhomOrWhatUpdate"] & {
                        id: number;
                    })[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            rows: components["schemas"]["WithWhomOrWhatRecord"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    readWithWhomOrWhat: {
        parameters: {
            query?: {
                lang?: "en" | "ru";
                labels?: "en" | "ru";
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["WithWhomOrWhatRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    updateWithWhomOrWhat: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["WithWhomOrWhatUpdate"];
                "application/json": components["schemas"]["WithWhomOrWhatUpdate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["WithWhomOrWhatRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    deleteWithWhomOrWhat: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: {
                            id: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
    moveWithWhomOrWhat: {
        parameters: {
            query?: never;
            header?: {
                /** @description Sent again within a day, it gets the first answer and stores nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The row that is to follow this one, or null for the end. */
                    before?: number | null;
                    /** @description In place of `before`: the row that it is to follow, or null for the start. */
                    after?: number | null;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: number;
                        message?: string;
                        response: components["schemas"]["WithWhomOrWhatRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Failure"];
        };
    };
}
