# The flags of the EPP at the chart's appVersion, apart from those that the chart sets.

# Flags that users may set, with the kind of value that each takes.
allowed:
  allow-experimental-plugins: boolean
  disable-endpoint-subset-filter: boolean
  emit-endpoint-scores: boolean
  enable-grpc-stream-metrics: boolean
  enable-pprof: boolean
  fairness-id-metric-label-limit: count
  feature-gates: gates
  grpc-max-recv-msg-size: size
  grpc-max-send-msg-size: size
  health-checking: boolean
  metrics-cert-dir: text
  metrics-client-ca-file: text
  metrics-endpoint-auth: boolean
  metrics-staleness-threshold: duration
  plugin-state-staleness-threshold: duration
  refresh-metrics-interval: duration
  refresh-prometheus-metrics-interval: duration
  tls-cipher-suites: ciphers
  tls-min-version: tlsVersion
  v: count
  zap-devel: boolean
  zap-encoder: encoder
  zap-log-level: logLevel
  zap-stacktrace-level: stackLevel
  zap-time-encoding: timeFormat

kinds:
  boolean: {want: true or false, pattern: '^(true|false|True|False|TRUE|FALSE|[01tfTF])$'}
  ciphers: {want: 'cipher suites by their Go names', pattern: '^(TLS_[A-Z0-9_]+(, ?|$))*$'}
  count: {want: a whole number, pattern: '^(0|[1-9][0-9]{0,17})$'}
  duration: {want: 'a duration above zero, such as 500ms', pattern: '^[0.]*[1-9][0-9.]*(ns|us|ms|s|m|h)([0-9.]+(ns|us|ms|s|m))*$'}
  encoder: {want: json or console, pattern: '^(json|console)$'}
  gates:
    want: flowControl or haPopulateNonLeaderDatastore, each alone or with =true or =false
    namePattern: '^(flowControl|haPopulateNonLeaderDatastore)(=|$)'
    pattern: '^((flowControl|haPopulateNonLeaderDatastore)(=(true|false))?(,|$))*$'
  logLevel: {want: 'debug, info, error, panic or a number above zero', pattern: '^(debug|info|error|panic|[1-9][0-9]?)$'}
  size: {want: 'a size such as 10MiB', pattern: '^[0-9]{1,12}([kMG]|[KMG]i)?B?$'}
  stackLevel: {want: 'info, error or panic', pattern: '^(info|error|panic)$'}
  text: {want: text, pattern: ''}
  timeFormat: {want: 'epoch, millis, nanos, iso8601, rfc3339 or rfc3339nano', pattern: '^(epoch|millis|nanos|iso8601|rfc3339|rfc3339nano)$'}
  tlsVersion: {want: VersionTLS12 or VersionTLS13, pattern: '^VersionTLS1[23]$'}

# Flags that are refused, as patterns, with what to set instead.
refused:
  '^(pool-|endpoint-(selector|target-ports)$)': name the pool in inferencePool.name, and describe it in modelServers
  '^config-': use pluginsConfig
  '^(grpc|grpc-health|metrics)-port$': the probes, the Service and the pool rely on the ports 9002, 9003 and 9090; remove it
  '^drain-timeout$': use failover.drainTimeout, which the grace period follows
  '^(secure-serving|cert-path|enable-cert-reload)$': use tls.enabled and tls.secretName
  '^tracing$': use tracing.enabled
  '-metric$': the EPP refuses to start with it; use modelServers.type, or engineConfigs in pluginsConfig
