# How programs word each root cause. A pattern is a regular expression that matches whole words, in any letter case.
# It may capture a name, a path or a port. Each pattern needs an example, and each row a near miss. The words of an
# everyday row count only in a line that is a failure for another reason.

- code: name-unresolved
  patterns:
    - no such host
    - (?:temporary )?failure in name resolution
    - (?:could not|can't|cannot|unable to|failed to) resolve (?:host|address|name|server|'|")\w*
    - ENOTFOUND|EAI_AGAIN|NXDOMAIN
    - UnknownHostException
    - name or service not known
    - name does not resolve
    - could not translate host name
    - bad address '\S+
    - host not found
    - unknown (?:mysql )?server host
    - server misbehaving
  examples: |
    dial tcp: lookup db on 10.96.0.10:53: no such host
    socket.gaierror: [Errno -3] Temporary failure in name resolution
    curl: (6) Could not resolve host: api
    Error: getaddrinfo ENOTFOUND redis
    Caused by: java.net.UnknownHostException: kafka
    psql: error: could not translate host name "pg" to address: Name or service not known
    redis.exceptions.ConnectionError: Error -2 connecting to cache:6379. Name does not resolve.
    nc: bad address 'mysql'
    nginx: [emerg] host not found in upstream "api"
    ERROR 2005 (HY000): Unknown MySQL server host 'db' (-2)
    dial tcp: lookup db on 10.96.0.10:53: server misbehaving
  nearMisses: |
    ModuleNotFoundError: No module named 'yaml'
    Could not resolve placeholder 'db.url' in value "${db.url}"

- code: connection-refused
  patterns:
    - connection refused
    - ECONNREFUSED|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH
    - i/o timeout
    - (?:connection|connect|operation) timed out
    - connect timeout
    - no route to host
    - (?:network|host) is unreachable
    - (?:can't|cannot|could not|unable to|failed to) (?:connect|reach)
    - communications link failure
  examples: |
    dial tcp 10.96.4.2:5432: connect: connection refused
    Error: connect ETIMEDOUT 10.96.4.2:27017
    dial tcp 10.96.4.2:443: i/o timeout
    connection to server at "pg" (10.96.4.2), port 5432 failed: Connection timed out
    io.netty.channel.ConnectTimeoutException: connect timeout: broker:9092
    java.net.NoRouteToHostException: No route to host
    OSError: [Errno 101] Network is unreachable
    ERROR 2003 (HY000): Can't connect to MySQL server on 'db:3306' (111)
    com.mysql.cj.jdbc.exceptions.CommunicationsException: Communications link failure
  nearMisses: |
    settings: connect_timeout=5 retries=3

- code: connection-refused
  everyday: true
  patterns:
    - timed out
    - deadline exceeded
  examples: |
    redis.exceptions.TimeoutError: cache:6379 timed out
    dial broker:9092: context deadline exceeded
  nearMisses: |
    settings: timeout=5

- code: dependency-down
  everyday: true
  patterns:
    - waiting for
  examples: |
    waiting for db:5432
  nearMisses: |
    awaiting form data

- code: credentials-refused
  patterns:
    - access denied for user
    - authentication failed
    - WRONGPASS|NOAUTH|ACCESS_REFUSED
    - invalid (?:password|credentials)
    - login failed for user
    - 401 unauthorized
    - InvalidClientTokenId|NoCredentialProviders|CredentialUnavailable\w*
    - failed to refresh cached credentials
    - unable to locate credentials
  examples: |
    ERROR 1045 (28000): Access denied for user 'shop'@'10.244.1.7' (using password: YES)
    FATAL:  password authentication failed for user "shop"
    redis.exceptions.ResponseError: WRONGPASS invalid username-password pair or user is disabled.
    ldap_bind: Invalid credentials (49)
    mssql: Login failed for user 'sa'.
    unexpected status: 401 Unauthorized
    NoCredentialProviders: no valid providers in chain
    get identity: failed to refresh cached credentials, no EC2 IMDS role found
    botocore.exceptions.NoCredentialsError: Unable to locate credentials
  nearMisses: |
    loaded credentials for user shop

- code: connections-exhausted
  patterns:
    - too many (?:connections|clients)
    - connection slots are reserved
    - max number of clients reached
    - (?:exceeded the|more than) 'max_user_connections
  examples: |
    FATAL:  sorry, too many clients already
    FATAL: remaining connection slots are reserved for non-replication superuser connections
    ERR max number of clients reached
    User 'shop' has exceeded the 'max_user_connections' resource (current value: 2)
  nearMisses: |
    cannot open pool (host=db max_connections=20)

- code: certificate
  patterns:
    - 'x509: \w+'
    - certificate.verify.failed
    - PKIX path
    - certificate has expired
    - self.signed certificate
    - unable to find valid certification path
  examples: |
    tls: failed to verify certificate: x509: certificate signed by unknown authority
    ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed
    PKIX path building failed: unable to find valid certification path to requested target
    Error: certificate has expired
    Error: self-signed certificate in certificate chain
  nearMisses: |
    loaded 3 certificates from /etc/ssl

- code: api-forbidden
  patterns:
    - User \\?"system:serviceaccount:\S+ cannot \w+ resource
  examples: |
    pods is forbidden: User "system:serviceaccount:default:bot" cannot list resource "pods" in API group ""
  nearMisses: |
    403 Forbidden

- code: wrong-architecture
  patterns:
    - exec format error
  examples: |
    exec /app/server: exec format error
  nearMisses: |
    date format error

- code: stale-mount
  patterns:
    - transport endpoint is not connected
    - stale (?:nfs )?file handle
  examples: |
    ls: cannot access '/data': Transport endpoint is not connected
    open /data/x: stale NFS file handle
  nearMisses: |
    dropping a stale file

- code: stale-scratch
  everyday: true
  patterns:
    - (?:already|file) exists|EEXIST
    - not (?:an )?empty
    - already (?:running|in use)
    - another instance
    - stale|is locked|corrupt\w*
  examples: |
    mkdir: can't create directory '/scratch/run': File exists
    fatal: destination path '/git/site' is not an empty directory.
    error: already running, see /run/app.pid
    another instance holds /run/app.lock
    /cache/index is corrupted
  nearMisses: |
    /cache/index does not exist

- code: read-only-path
  patterns:
    - read-only file system
    - EROFS
  examples: |
    Error: EROFS: read-only file system, mkdir '/app/.cache'
  nearMisses: |
    settings: read_only=False

- code: volume-full
  patterns:
    - no space left
    - ENOSPC
    - disk quota exceeded
    - low-disk
    - disk (?:is )?full
    - not enough disk space
  examples: |
    Error: ENOSPC: no space left on device, write
    write /data/x: disk quota exceeded
    Detected low-disk space condition, avoid starting the instance
    sqlite3.OperationalError: database or disk is full
    not enough disk space for the journal
  nearMisses: |
    disk fully synced

- code: permission-denied
  patterns:
    - permission denied
    - EACCES
    - 'AccessDeniedException: /\S*'
    - operation not permitted
  examples: |
    Error: EACCES: permission denied, open '/app/data.json'
    java.nio.file.AccessDeniedException: /usr/share/elasticsearch/data/nodes
    chown: changing ownership of '/data': Operation not permitted
  nearMisses: |
    AccessDeniedException: User is not authorized to perform s3:GetObject

- code: app-error
  patterns:
    - no such file
  examples: |
    open /host/etc/machine-id: no such file or directory
  nearMisses: |
    no such filesystem

- code: port-in-use
  patterns:
    - address (?:already )?in use
    - EADDRINUSE
    - port \d+ (?:is|was) already in use
  examples: |
    Error: listen EADDRINUSE: address already in use :::3000
    Web server failed to start. Port 8080 was already in use.
  nearMisses: |
    the name shop is already in use

- code: setting-missing
  patterns:
    - (?P<name>(?-i:[A-Z][A-Z0-9_]{2,}))["'`]?:? (?:environment variable |env var )?(?:is |was )?(?:not set|unset|not defined|undefined|required|missing|must be set)
    - '(?P<name>(?-i:[A-Z][A-Z0-9_]{2,})): (?:parameter (?:null or )?not set|unbound variable)'
    - (?:missing|required|undefined)\b[\w ]{0,30}(?:env|variable|setting)\w*:? ["'`]?(?P<name>(?-i:[A-Z][A-Z0-9_]{2,}))
    - 'KeyError: ''(?P<name>(?-i:[A-Z][A-Z0-9_]{2,}))'
    - Could not resolve placeholder '(?P<name>[\w.-]+)
  examples: |
    fatal: BUCKET is not set
    /entrypoint.sh: line 4: DB_HOST: unbound variable
    missing required environment variable: API_URL
    KeyError: 'DATABASE_URL'
    java.lang.IllegalArgumentException: Could not resolve placeholder 'db.url' in value "${db.url}"
  nearMisses: |
    KeyError: 'price'

- code: heap-exhausted
  patterns:
    - 'OutOfMemoryError: (?:Java heap space|GC overhead|Metaspace|Compressed class|Requested array|Cannot reserve|Direct buffer)'
    - JavaScript heap out of memory
    - Allowed memory size of \d+ bytes exhausted
    - (?-i:(?:No|_Array)?MemoryError)
    - '(?:fatal error|runtime): (?:runtime: )?(?:out of memory|cannot allocate memory)'
    - OutOfMemoryException
    - Out of memory\.$
    - out of memory(?:!| in perl| \(allocated)
    - std::bad_alloc
    - memory allocation of \d+ bytes failed
    - Cannot allocate \d+ bytes of memory
  examples: |
    Exception in thread "main" java.lang.OutOfMemoryError: Java heap space
    FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory
    PHP Fatal error:  Allowed memory size of 134217728 bytes exhausted (tried to allocate 12288 bytes) in /app/worker.php on line 1
    MemoryError
    fatal error: out of memory
    Unhandled exception. System.OutOfMemoryException: Insufficient memory to continue the execution of the program.
    Out of memory.
    Out of memory!
    terminate called after throwing an instance of 'std::bad_alloc'
    memory allocation of 4294967296 bytes failed
    eheap_alloc: Cannot allocate 1318267840 bytes of memory (of type "heap").
  nearMisses: |
    Picked up JAVA_TOOL_OPTIONS: -XX:+ExitOnOutOfMemoryError
    java.lang.OutOfMemoryError: unable to create native thread
