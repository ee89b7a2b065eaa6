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
    - getaddrinfo(?:\(\))? (?:for \S+ )?failed
    - no address associated with (?:host)?name
    - failed to lookup address
    - UnresolvedAddressException|NameResolutionError
    - no resolvable bootstrap urls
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
    PDO::__construct(): php_network_getaddresses: getaddrinfo for mysql failed
    socket.gaierror: [Errno -5] No address associated with hostname
    error communicating with database: failed to lookup address information
    java.nio.channels.UnresolvedAddressException
    org.apache.kafka.common.config.ConfigException: No resolvable bootstrap urls given in bootstrap.servers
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
    - connection to server on socket \S+ failed
    - connect call failed
    - connection to \S+ refused
    - NoBrokersAvailable|ServerSelection\w*Error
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
    psql: error: connection to server on socket "/var/run/postgresql/.s.PGSQL.5432" failed: No such file or directory
    ConnectionRefusedError: [Errno 111] Connect call failed ('10.96.4.2', 5432)
    org.postgresql.util.PSQLException: Connection to pg:5432 refused. Check that the hostname and port are correct
    kafka.errors.NoBrokersAvailable: NoBrokersAvailable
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
    - role "[^"]+" does not exist
    - no pg_hba.conf entry
    - no password supplied
    - authentication required
    - invalid username-password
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
    connection to server at "pg" (10.96.4.2), port 5432 failed: FATAL:  role "shop" does not exist
    FATAL:  no pg_hba.conf entry for host "10.244.1.7", user "shop", database "shop", no encryption
    fe_sendauth: no password supplied
    redis.exceptions.AuthenticationError: Authentication required.
    redis.exceptions.AuthenticationError: invalid username-password pair or user is disabled.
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
    - unable to (?:verify the first|get local issuer) certificate
    - SSL certificate problem
    - hostname/IP does not match certificate
    - key values mismatch
    - private key does not match public key
  examples: |
    tls: failed to verify certificate: x509: certificate signed by unknown authority
    ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed
    PKIX path building failed: unable to find valid certification path to requested target
    Error: certificate has expired
    Error: self-signed certificate in certificate chain
    Error: unable to verify the first certificate
    curl: (60) SSL certificate problem: unable to get local issuer certificate
    Error [ERR_TLS_CERT_ALTNAME_INVALID]: Hostname/IP does not match certificate's altnames
    SSL_CTX_use_PrivateKey("/etc/tls/tls.key") failed (SSL: error:05800074:x509 certificate routines::key values mismatch)
    tls: private key does not match public key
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
    - on a read-only directory
    - attempt to write a readonly database
  examples: |
    Error: EROFS: read-only file system, mkdir '/app/.cache'
    IllegalOperation: Attempted to create a lock file on a read-only directory: /data/db
    sqlite3.OperationalError: attempt to write a readonly database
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
    - (?:is|are) not writ(?:e)?able
    - access to the path '/\S+ is denied
    - Errcode:? 13
    - does not have (?:the )?access rights to the directory
  examples: |
    Error: EACCES: permission denied, open '/app/data.json'
    java.nio.file.AccessDeniedException: /usr/share/elasticsearch/data/nodes
    chown: changing ownership of '/data': Operation not permitted
    GF_PATHS_DATA='/var/lib/grafana' is not writable.
    System.UnauthorizedAccessException: Access to the path '/app/keys' is denied.
    mysqld: Can't create/write to file '/var/lib/mysql/is_writable' (Errcode: 13)
    [ERROR] InnoDB: The error means mariadbd does not have the access rights to the directory.
  nearMisses: |
    AccessDeniedException: User is not authorized to perform s3:GetObject

- code: port-in-use
  patterns:
    - address (?:already )?in use
    - EADDRINUSE
    - port \d+ (?:is|was) already in use
    - port \d+ is (?:in use|already allocated)
    - connection in use
    - already have another \w+ server running on port
  examples: |
    Error: listen EADDRINUSE: address already in use :::3000
    Web server failed to start. Port 8080 was already in use.
    Port 5000 is in use by another program.
    [1] [ERROR] Connection in use: ('0.0.0.0', 8000)
    [ERROR] Do you already have another mysqld server running on port: 3306 ?
  nearMisses: |
    the name shop is already in use

- code: setting-missing
  patterns:
    - (?P<name>(?-i:[A-Z][A-Z0-9_]{2,}))["'`]?:? (?:environment variable |env var )?(?:is |was )?(?:not set|unset|not defined|undefined|required|missing|must be set)
    - '(?P<name>(?-i:[A-Z][A-Z0-9_]{2,})): (?:parameter (?:null or )?not set|unbound variable)'
    - (?:missing|required|undefined)\b[\w ]{0,30}(?:env|variable|setting)\w*:? ["'`]?(?P<name>(?-i:[A-Z][A-Z0-9_]{2,}))
    - 'KeyError: ''(?P<name>(?-i:[A-Z][A-Z0-9_]{2,}))'
    - Could not resolve placeholder '(?P<name>[\w.-]+)
    - 'key not found: "(?P<name>(?-i:[A-Z][A-Z0-9_]{2,}))'
    - (?:set|specify|provide|define) (?:the |one of )?(?:environment variable |env var )?(?P<name>(?-i:[A-Z][A-Z0-9]*_[A-Z0-9_]+))
    - environment variable ["'`]?\$?(?P<name>(?-i:[A-Z][A-Z0-9_]{2,}))["'`]? (?:is |was )?(?:not found|empty|not specified|not provided)
    - The (?P<name>(?-i:[A-Z][A-Z0-9_]{2,})) setting must not be empty
    - required key (?P<name>(?-i:[A-Z][A-Z0-9_]{2,})) missing value
    - validation errors? for \w*Settings (?P<name>\w+) field required
    - Missing `(?P<name>\w+)` for '\w+' environment
  examples: |
    fatal: BUCKET is not set
    /entrypoint.sh: line 4: DB_HOST: unbound variable
    missing required environment variable: API_URL
    KeyError: 'DATABASE_URL'
    java.lang.IllegalArgumentException: Could not resolve placeholder 'db.url' in value "${db.url}"
    app.rb:2:in `fetch': key not found: "REDIS_URL" (KeyError)
    django.core.exceptions.ImproperlyConfigured: Set the DATABASE_URL environment variable
    error: environment variable "API_KEY" is not found
    django.core.exceptions.ImproperlyConfigured: The SECRET_KEY setting must not be empty.
    required key APP_PORT missing value
    pydantic_core._pydantic_core.ValidationError: 1 validation error for Settings database_url Field required [type=missing
    ArgumentError: Missing `secret_key_base` for 'production' environment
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
    - too small maximum heap|could not reserve enough space for (?:\S+ )?object heap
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
    Error occurred during initialization of VM Too small maximum heap
    memory allocation of 4294967296 bytes failed
    eheap_alloc: Cannot allocate 1318267840 bytes of memory (of type "heap").
  nearMisses: |
    Picked up JAVA_TOOL_OPTIONS: -XX:+ExitOnOutOfMemoryError
    java.lang.OutOfMemoryError: unable to create native thread

- code: module-missing
  patterns:
    - No module named '?(?P<name>[\w.]*\w)
    - cannot import name '(?P<name>\w+)
    - Cannot find (?:module|package) '(?P<name>[^']+)
    - '(?:ClassNotFoundException|NoClassDefFoundError): (?P<name>[\w$]+(?:[./][\w$]+)+|(?-i:[A-Z])\w+$)'
    - Could not find or load main class (?P<name>[\w.$]+)
    - No suitable driver
    - 'UnsatisfiedLinkError: no (?P<name>\S+) in'
    - '(?P<name>[\w.+-]+): cannot open shared object file'
    - Error loading shared library (?P<name>[\w.+-]+)
    - version `(?P<name>[\w.]+)' not found
    - 'undefined symbol: (?P<name>\w+)'
    - cannot load such file -- (?P<name>[\w./-]+)
    - Could not find (?:gem )?'?(?P<name>[\w.-]+).* in (?:locally installed gems|any of the sources)
    - Can't locate (?P<name>[\w/.]+) in @INC
    - (?:Class|Interface|Trait) ["'](?P<name>[\w\\]+)["'] not found
    - Call to undefined function (?P<name>\w+)
    - could not find driver
    - Failed opening required '(?P<name>[^']*vendor/autoload.php)
    - Could not load file or assembly '(?P<name>[\w.]+)
    - Could not import module "(?P<name>[\w.]+)
    - there is no package called .(?P<name>[\w.]+)
    - module '(?P<name>[\w.]+)' not found
    - dlopen\(\) "(?P<name>[^"]+)" failed
  examples: |
    ModuleNotFoundError: No module named 'boto3'
    ImportError: cannot import name 'url_quote' from 'werkzeug.urls'
    Error: Cannot find module 'pg'
    Caused by: java.lang.ClassNotFoundException: org.slf4j.LoggerFactory
    Error: Could not find or load main class com.example.Main
    java.sql.SQLException: No suitable driver found for jdbc:postgresql://pg/shop
    java.lang.UnsatisfiedLinkError: no snappyjava in java.library.path
    /app/server: error while loading shared libraries: libpq.so.5: cannot open shared object file: No such file or directory
    Error loading shared library libstdc++.so.6: No such file or directory (needed by /app/server)
    /app/server: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.38' not found (required by /app/server)
    /app/server: symbol lookup error: /app/server: undefined symbol: SSL_get1_peer_certificate
    app.rb:1:in `require': cannot load such file -- sinatra (LoadError)
    Could not find pg-1.5.4 in locally installed gems (Bundler::GemNotFound)
    Can't locate DBI.pm in @INC (you may need to install the DBI module)
    PHP Fatal error:  Uncaught Error: Class "Redis" not found in /app/worker.php:2
    PHP Fatal error:  Uncaught Error: Call to undefined function mysqli_connect() in /app/worker.php:2
    PHP Fatal error:  Uncaught PDOException: could not find driver in /app/worker.php:2
    PHP Fatal error:  Uncaught Error: Failed opening required '/app/vendor/autoload.php' (include_path='.:/usr/share/php')
    Unhandled exception. System.IO.FileNotFoundException: Could not load file or assembly 'Npgsql, Version=8.0.0.0'
    ERROR:    Error loading ASGI app. Could not import module "main".
    Error in library(shiny) : there is no package called 'shiny'
    lua: app.lua:1: module 'socket' not found:
    nginx: [emerg] dlopen() "/usr/lib/nginx/modules/ngx_stream_module.so" failed
  nearMisses: |
    java.lang.NoClassDefFoundError: Could not initialize class com.example.Settings
    loaded module 'pg'

- code: file-missing
  patterns:
    - no such file
    - ENOENT
    - (?:FileNotFound|NoSuchFile|DirectoryNotFound)Exception
    - (?:file|directory|folder|path|dir|config|configuration) ["'`]?(?P<path>/[^\s"'`]+)["'`]? (?:does not exist|doesn't exist|(?:was |is )?not found)
    - (?:file|directory|folder) (?:does not exist|doesn't exist|not found)(?:\W+|\W+ at \W*)(?P<path>/[^\s"'`]+)
    - '["''](?P<path>/[^\s"'']+)["''] (?:does not exist|doesn''t exist|is not a directory)'
    - Unable to access jarfile (?P<path>\S+)
    - 'Could not open input file: (?P<path>\S+)'
    - (?:cannot|can't|could not|unable to) (?:find|locate) (?:the )?(?:\w+ )?(?:file|directory):? ["']?(?P<path>/[^\s"']+)
    - could not open required defaults file
    - is a directory
    - (?:no|neither) config(?:uration)? file (?:was )?found
  examples: |
    FileNotFoundError: [Errno 2] No such file or directory: '/etc/app/config.yaml'
    Error: ENOENT: no such file or directory, open '/app/config.json'
    java.nio.file.NoSuchFileException: /config/app.properties
    FATAL:  data directory "/var/lib/postgresql/data" does not exist
    config file not found: /etc/app/app.toml
    Error: '/etc/gunicorn.conf.py' doesn't exist
    Error: Unable to access jarfile /app/shop.jar
    Could not open input file: /app/worker.php
    Could not find file '/app/appsettings.json'.
    Could not open required defaults file: /etc/mysql/my.cnf
    read /etc/app/config.yaml: is a directory
    Error: no config file found
  nearMisses: |
    no such filesystem
    relation "orders" does not exist

- code: flag-unknown
  patterns:
    - 'flag provided but not defined: (?P<name>-[\w.-]+)'
    - (?:unknown|unrecogni[sz]ed|invalid|illegal|bad|unexpected|no such|unsupported) (?:long |short |shorthand |command.line )?(?:flag|option|argument|switch|parameter)(?:s|\(s\))?:? ["'`]?(?P<name>-[\w.:+-]*\w)
    - '(?:invalid|illegal|unrecogni[sz]ed|unknown) option -- ''?(?P<name>\w+)'
    - unknown shorthand flag\W+(?P<name>\w)
    - Unrecognized VM option '(?P<name>[^'=]+)
    - (?:Invalid|Improperly specified) (?:VM option|(?:maximum|initial) heap size|thread stack size):? '?(?P<name>[^'\s]+)
    - invalid (?:boolean )?(?:value|argument) \S+ for (?:flag |option )?"?(?:-\w, )?(?P<name>-[\w.-]+)
    - 'argument (?:-\w/)?(?P<name>-[\w-]+): (?:invalid|expected)'
    - Invalid value for '(?:-\w' / ')?(?P<name>--[\w-]+)
    - (?:flag needs an argument|option requires an argument)\W+(?P<name>[\w.-]+)
    - (?:the following arguments are required|required flags?(?:\(s\))?|missing (?:required )?(?:option|flag)):? ["']?(?P<name>[\w.-]+)
    - (?:unknown|no such) (?:sub)?command:? ["'](?P<name>[\w.-]+)
    - Found argument '(?P<name>-[\w-]+)' which wasn't expected
    - (?P<name>--[\w-]+)=?\S* is not allowed in NODE_OPTIONS
    - Unknown option(?:$|\.)
    - '(?:invalid|unknown) option: "?(?P<name>\w+)"?$'
  examples: |
    flag provided but not defined: -log
    gunicorn: error: unrecognized arguments: --max-request-jitter=50
    prometheus: error: unknown long flag '--storage.local.retention'
    node: bad option: --max-old-space
    memcached: invalid option -- 'Q'
    Error: unknown shorthand flag: 'z' in -z
    Unrecognized VM option 'UseConcMarkSweepGC'
    Invalid maximum heap size: -Xmx512Mi
    invalid value "ten" for flag -workers: parse error
    gunicorn: error: argument -w/--workers: invalid int value: 'four'
    Error: Invalid value for '--port': 'tcp://10.96.0.7:80' is not a valid integer.
    flag needs an argument: -config
    app.py: error: the following arguments are required: --bucket
    Error: unknown command "serv" for "app"
    error: Found argument '--prot' which wasn't expected, or isn't valid in this context
    node: --expose-gcc is not allowed in NODE_OPTIONS
    Error: Unknown option.
    nginx: invalid option: "z"
  nearMisses: |
    ERR unknown command `HELLO`, with args beginning with: `3`
    flags: --log --quiet

- code: config-invalid
  patterns:
    - unknown (?:directive|keyword|variable|plugin|property|log format)
    - (?:invalid|unknown|unrecogni[sz]ed|unsupported|bad) (?:config(?:uration)?|settings?|directive)
    - (?:error|errors|failed|failure|unable|cannot|can't|could not|couldn't) (?:\w+ ){0,2}(?:pars(?:e|ing)|load(?:ing)?|read(?:ing)?|decod(?:e|ing)|validat(?:e|ing)|adapting|unmarshal\w*) (?:\w+ ){0,2}(?:config(?:uration)?|settings)
    - config(?:uration)? (?:file )?(?:\S+ )?(?:error|contains errors|is invalid|is not valid|test failed|parse error)
    - errors? (?:found )?(?:in|with) (?:the |your )?config(?:uration)?
    - error during parsing
    - invalid value for (?:parameter|setting|option|key|variable|environment variable) "?(?P<name>[\w.]+)
    - outside the valid range for parameter "(?P<name>[\w.]+)
    - 'yaml: (?:line \d+|unmarshal errors|mapping values|did not find|found character)'
    - 'toml: (?:line \d+|\w+)'
    - yaml\.(?:scanner|parser|constructor)\.\w+Error|YAMLException|Psych::SyntaxError|TOMLDecodeError|configparser\.\w+Error|snakeyaml\S+Exception
    - (?-i:ImproperlyConfigured|Config(?:uration)?(?:Exception|Error))
    - (?:incorrect|invalid|bad|unknown|illegal) (?:\w+ )?(?:setting|time ?zone|log ?level)
    - validation errors? for \w*(?:Settings|Config)
    - Failed to bind properties under '(?P<name>[\w.-]+)
    - \[emerg\].* in (?P<path>/\S+):\d+
    - (?:syntax error|bad option|error found|invalid line) (?:on|at) line \d+ of (?P<path>/[^\s:]+)
    - syntax error in file "(?P<path>[^"]+)" line
    - parsing \[(?P<path>/[^\s:]+):\d+\]
    - error (?:found )?at (?P<path>/[^\s:]+\.(?:conf|cfg|ini)):\d+
    - (?:invalid|unknown) (?:value|parameter)\W.* in (?:configuration|config)
    - ldap_url_parse|invalid (?:dsn|connection string|database url)|Could not parse (?:SQLAlchemy|rfc1738) URL
    - is not a valid port number
    - 'SyntaxError: (?P<path>/\S+\.json):'
    - \W?tcp://[\d.]+:\d+["']?\W*(?:invalid syntax|$)
  examples: |
    [emerg] 1#1: unknown directive "proxy_passs" in /etc/nginx/conf.d/default.conf:4
    FATAL:  unrecognized configuration parameter "shared_buffer"
    Error loading config (--config.file=/etc/prometheus/prometheus.yml): yaml: unmarshal errors: line 3: field x not found
    *** FATAL CONFIG FILE ERROR (Redis 7.0.15) *** Reading the configuration file, at line 3
    [ALERT]    (1) : config : Error(s) found in configuration file : /etc/haproxy/haproxy.cfg, errors found in configuration
    /etc/coredns/Corefile:3 - Error during parsing: Unknown directive 'proxy'
    LOG:  invalid value for parameter "shared_buffers": "512Mi"
    LOG:  0 is outside the valid range for parameter "max_connections" (1 .. 262143)
    error: toml: line 4: expected a value
    yaml.scanner.ScannerError: mapping values are not allowed here
    django.core.exceptions.ImproperlyConfigured: settings.DATABASES is improperly configured.
    ValueError: Incorrect timezone setting: Europe/Munich
    pydantic.ValidationError: 1 validation error for Settings port Input should be a valid integer
    Failed to bind properties under 'server.port' to java.lang.Integer:
    AH00526: Syntax error on line 12 of /etc/apache2/apache2.conf:
    LOG:  syntax error in file "/data/postgresql.conf" line 2, near end of line
    [ALERT]    (1) : config : parsing [/etc/haproxy/haproxy.cfg:9] : 'bind' : missing port
    Error found at /etc/mosquitto/mosquitto.conf:3.
    ERROR invalid value "fast" for parameter pool_mode in configuration (/etc/pgbouncer/pgbouncer.ini:7)
    sqlalchemy.exc.ArgumentError: Could not parse SQLAlchemy URL from string ''
    Error: 'tcp' is not a valid port number.
    SyntaxError: /app/config.json: Expected property name or '}' in JSON at position 1
    ValueError: invalid literal for int() with base 10: 'tcp://10.96.0.7:6379'
  nearMisses: |
    Configuration loaded
    ValueError: invalid literal for int() with base 10: 'abc'

- code: lock-held
  patterns:
    - (?:lock|pid) ?file\b.*\b(?:exists|is locked|in use|is held)
    - (?:cannot|can't|could not|couldn't|unable to|failed to) (?:obtain|acquire|get|take) (?:an? |the )?(?:\w+ ){0,2}locks?
    - (?:cannot|can't|could not|unable to|failed to) lock
    - lock\b.*\bresource temporarily unavailable
    - (?:database|file|directory) (?:is )?(?:already )?locked
    - another (?:\S+ ){0,2}(?:instance|process|server) (?:\S+ ){0,2}(?:running|using)
    - (?:is )?already running\b.*\bpid
    - LockObtainFailedException|OverlappingFileLockException|DBPathInUse
  examples: |
    FATAL:  lock file "postmaster.pid" already exists
    java.lang.IllegalStateException: failed to obtain node locks, tried [/usr/share/elasticsearch/data]
    [ERROR] InnoDB: Unable to lock ./ibdata1 error: 11
    opening storage failed: lock DB directory: resource temporarily unavailable
    cannot lock the log: fileutil: file already locked
    FATAL pidfile exists, another instance running?
    Error: Already running on PID 7 (or pid file '/run/app.pid' is stale)
    org.apache.lucene.store.LockObtainFailedException: Lock held by another program
  nearMisses: |
    FATAL:  could not create lock file "postmaster.pid": Permission denied
    deadlock detected

- code: port-privileged
  patterns:
    - (?:bind|binding|listen|listening|listen_socket|make_sock)\b[^/]*\b(?:permission denied|EACCES)
    - (?:permission denied|EACCES)\b[^/]*\b(?:bind|listen)
    - listen EACCES
    - 'BindException: Permission denied'
    - Can't connect to \('(?:0\.0\.0\.0|::)', (?P<port>\d{1,4})
    - (?:cannot|can't|could not|failed to) (?:open|create|get) (?:\w+ ){0,2}socket\b[^/]*\bpermission denied
  examples: |
    [emerg] 1#1: bind() to 0.0.0.0:80 failed (13: Permission denied)
    (13)Permission denied: AH00072: make_sock: could not bind to address [::]:80
    Error: listen EACCES: permission denied 0.0.0.0:443
    Exception in thread "main" java.net.BindException: Permission denied
    [1] [ERROR] Can't connect to ('0.0.0.0', 80)
    Error: Could not get socket :80: Permission denied
  nearMisses: |
    bind() to unix:/run/nginx.sock failed (13: Permission denied)

- code: schema-missing
  patterns:
    - (?:relation|database|schema|column|table|type|keyspace|index) ["'`]?(?P<name>[\w.-]+)["'`]? (?:of relation \S+ )?(?:does not|doesn't) exist
    - Unknown (?:database|column|table) '(?P<name>[\w.-]+)
    - 'no such (?:table|column): (?P<name>[\w.]+)'
    - 'Schema-validation: missing (?:table|column) \[(?P<name>[\w.]+)'
    - Invalid (?:object|column) name '(?P<name>[\w.]+)
    - PendingMigrationError|NoDatabaseError|migrations are pending
  examples: |
    django.db.utils.ProgrammingError: relation "auth_group" does not exist
    SQLSTATE[42S02]: Base table or view not found: 1146 Table 'shop.jobs' doesn't exist
    ERROR 1049 (42000): Unknown database 'shop'
    sqlite3.OperationalError: no such table: users
    org.hibernate.tool.schema.spi.SchemaManagementException: Schema-validation: missing table [orders]
    Microsoft.Data.SqlClient.SqlException: Invalid object name 'dbo.Orders'.
    ActiveRecord::PendingMigrationError
  nearMisses: |
    FATAL:  role "shop" does not exist
    FATAL:  data directory "/var/lib/postgresql/data" does not exist

- code: data-unusable
  patterns:
    - (?:data|database|db|file|files|page|log|wal|index|store|segment|snapshot|checkpoint|block|table)\b.{0,60}\bcorrupt(?:ed|ion)?
    - corrupt(?:ed|ion)?\b.{0,30}\b(?:data|database|db|file|page|log|wal|index|store|segment|snapshot|block)
    - CorruptIndexException|IndexFormatToo(?:Old|New)Exception|InconsistentClusterIdException|WT_TRY_SALVAGE
    - (?:files|data|database|directory|format)\b.{0,30}\b(?:incompatible|not compatible) with
    - could not locate (?:a valid|required) checkpoint record
    - '(?:bad|wrong|invalid|unsupported|unknown) (?:file format|magic(?: number)?|redo log format|data format)'
    - (?:checksum|crc) (?:mismatch|error|failed)|(?:wrong|incorrect|invalid) (?:\w+ )?checksum
    - can't handle RDB format version|wrong signature trying to load|short read or OOM loading
    - (?:database disk image is malformed|file is not a database|invalid database\)?$)
    - cluster.?ID\b.{0,60}\b(?:mismatch|doesn't match|does not match)
    - (?:cannot|can't|unable to) (?:downgrade|upgrade) (?:a node|from|the data)
    - (?:upgrade|downgrade) after a crash is not supported
    - requested WAL segment \S+ has already been removed
    - system identifier differs
    - member \S* ?has (?:already been bootstrapped|been permanently removed)
    - directory "[^"]+" exists but is not empty
  examples: |
    [ERROR] InnoDB: Database page corruption on disk or a failed read of file './ibdata1' page [page id: space=0, page number=5]
    opening storage failed: corruption in segment /prometheus/wal/00000003 at 4096
    kafka.common.InconsistentClusterIdException: The Cluster ID abc doesn't match stored clusterId Some(def) in meta.properties
    FATAL:  database files are incompatible with server
    PANIC:  could not locate a valid checkpoint record
    Bad file format reading the append only file appendonly.aof.1.incr.aof
    walpb: crc mismatch
    Can't handle RDB format version 12
    sqlite3.DatabaseError: database disk image is malformed
    java.lang.IllegalStateException: cannot downgrade a node from version [8.12.0] to version [8.11.0]
    [ERROR] InnoDB: Upgrade after a crash is not supported. The redo log was created with MariaDB 10.4.
    could not receive data from WAL stream: ERROR:  requested WAL segment 00000003000000020000004B has already been removed
    FATAL:  database system identifier differs between the primary and standby
    discovery failed: member 8e9e05c52164694d has already been bootstrapped
    initdb: error: directory "/var/lib/postgresql/data" exists but is not empty
  nearMisses: |
    double free or corruption (out)
    Error: Invalid or corrupt jarfile /app/shop.jar

- code: wrong-user
  patterns:
    - '(?:not|never|can''t|cannot|don''t|refus\w+ to|won''t) (?:be )?(?:run|start|started|running|execute)(?: \S+){0,2} as (?:the )?(?:user )?["'']?(?:root|superuser)'
    - 'running (?:\S+ )?as (?:the )?root(?: user)? (?:without \S+ )?is not (?:allowed|supported|permitted)'
    - root"? execution of .* is not permitted
    - how to run \w+ as root
    - (?:must|has to|needs to|can only) be (?:run|started|executed) (?:as|by) (?:the )?(?:root|user|superuser|an? (?:unprivileged|non-root))
    - (?:must be|need to be|requires) root
    - only root (?:or \w+ )?(?:can|should|may)
    - has (?:invalid|wrong|insecure|bad) (?:permissions|ownership|owner)|has group or world access
    - permissions (?:\S+ )?(?:for|on) \S+ are too open
    - must be (?:owned by|accessible by owner only)
    - can only be writable by the owner
    - could not (?:find|look up) (?:effective |local )?user|user does not exist|getpwuid\(\).? uid not found
    - please specify user and group other than root
  examples: |
    FATAL PgBouncer should not run as root
    can't run as root without the -u switch
    java.lang.RuntimeException: can not run elasticsearch as root
    Running as root without --no-sandbox is not supported.
    "root" execution of the PostgreSQL server is not permitted.
    mariadbd: Please consult the Knowledge Base to find out how to run mysqld as root!
    error: this program must be run as root
    iptables: Permission denied (you must be root)
    Only root or rabbitmq should run rabbitmq-server
    FATAL:  data directory "/var/lib/postgresql/data" has invalid permissions
    permissions on /keys/keyfile are too open
    Cookie file /var/lib/rabbitmq/.erlang.cookie must be accessible by owner only
    Exiting: error loading config file: config file ("filebeat.yml") can only be writable by the owner
    initdb: could not look up effective user ID 1000: user does not exist
    ERROR: [pool www] please specify user and group other than root
  nearMisses: |
    running as root
    document root is /srv

- code: limit-too-low
  patterns:
    - too many open files
    - EMFILE
    - (?:failed to|cannot|can't|could not|unable to) (?:set|raise|increase) (?:the )?(?:rlimit|ulimit|FD limit|(?:max\w* )?(?:number of )?open files?|file descriptor)
    - setrlimit\b.*\b(?:failed|not permitted)
    - ulimit\b.*\b(?:is not enough|too low|cannot modify limit|error setting limit)
    - (?:insufficient|not enough|out of) file descriptors
    - (?P<name>vm\.max_map_count|max file descriptors|max number of threads)\b.*\btoo low
    - (?P<name>inotify)\b.*\blimit|number of file watchers reached
    - unable to create (?:new )?native thread|can't start new thread|failed to create new OS thread
  examples: |
    OSError: [Errno 24] Too many open files
    Error: EMFILE, watch
    failed to set rlimit for open files. Try starting as root or requesting smaller maxconns value.
    [ALERT]    (1) : [haproxy.main()] Cannot raise FD limit to 200034, limit is 1024.
    setrlimit(RLIMIT_NOFILE, 65535) failed (1: Operation not permitted)
    Your current 'ulimit -n' of 24 is not enough for the server to start.
    FATAL:  insufficient file descriptors available to start server process
    max virtual memory areas vm.max_map_count [65530] is too low, increase to at least [262144]
    OSError: [Errno 28] inotify watch limit reached
    java.lang.OutOfMemoryError: unable to create native thread: possibly out of memory or process/resource limits reached
  nearMisses: |
    fd_limits="(soft=20000, hard=20000)"

- code: api-missing
  patterns:
    - no matches for kind \\?"(?P<name>\w+)
    - if kind is a CRD, it should be installed\b.*\bkind\W+(?P<name>\w+)
    - (?:failed to (?:list|watch) \*?(?:\w+\.)?(?P<name>\w+).*)?the server could not find the requested resource
    - the server doesn't have a resource type "(?P<name>[\w.-]+)
    - no matches for (?P<name>[\w.-]+/v\w+), Resource=
    - customresourcedefinitions?\S* \\?"(?P<name>[\w.-]+)\\?" not found
  examples: |
    unable to start manager: no matches for kind "ServiceMonitor" in version "monitoring.coreos.com/v1"
    if kind is a CRD, it should be installed before calling Start {"kind": "Bridge.example.test"}
    failed to list *v1beta1.Ingress: the server could not find the requested resource
    error: the server doesn't have a resource type "certificates"
    unable to retrieve the complete list of server APIs: no matches for cert-manager.io/v1, Resource=
    customresourcedefinitions.apiextensions.k8s.io "gateways.example.test" not found
  nearMisses: |
    no matches for the search
