# Every field of the first release. This table must go on meaning what manifests.yaml says.
programs:
  - {name: dry-run, images: [acme/billing], when: --dry-run, ignore: yes}
  - &billing
    name: billing
    images: [acme/billing]
    commands: [billing]
    telltales: [ledger]
    parser: pflag
    underscores: true
    booleans: [verbose]
    configFile: config
    configText: config-text
    election: {flags: [run-alone], env: [ALONE], config: ha.alone, inverted: true, default: on}
    bypass: [ha.static]
    leaseDuration: {flags: [lease], default: 30s}
    renewDeadline: {ofLease: 0.5}
    retryPeriod: {flags: [retry]}
    leaseName: {default: "{namespace}-{--ledger}"}
    leaseNamespace: {env: [LOCKS], default: locks}
    shardedBy: shard
    releases: {default: true}
    events: true
    onceConfigMap: true
    healthPort: {flags: [health], default: 8081}
    probes:
      - {path: /ready, passes: leader}
      - {path: "/ready?any=1", passes: always}
      - {grpc: "*", passes: never}
  - name: old-billing
    versions: "< 2.0.0"
    images: [acme/old-billing]
    wholeSeconds: true
    zeroMeansDefault: true
    checksRenewWhenOff: true
    <<: *billing
---
programs:
  - {name: router, images: [/router], election: {default: true}, overlap: true, trafficPort: {default: 80}, pool: {flags: [pool]}}
  - {name: keeper, images: ["acme/keep*"], election: {default: false}, lifeLock: keeper-lock}
  - {name: web, images: [acme/web], election: {default: false}, allActive: true}
  - {name: acme, family: true, telltales: [acme-ha], election: {flags: [acme-ha]}, renewDeadline: {flags: [renew]}}
