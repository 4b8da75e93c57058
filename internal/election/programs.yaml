# What each program does, read from its source. docs/programs.md explains the fields.
# The first row that matches a container wins, so special cases come before their general row.
programs:
  - &epp
    name: epp
    images: [llm-d-router-endpoint-picker]
    parser: pflag
    booleans: [secure-serving, tracing, enable-pprof, metrics-endpoint-auth, enable-cert-reload, health-checking]
    election: {flags: [ha-enable-leader-election], default: false}
    leaseDuration: {flags: [ha-lease-duration]}
    renewDeadline: {flags: [ha-renew-deadline]}
    retryPeriod: {flags: [ha-retry-period]}
    leaseName: {flags: [ha-lease-name], default: "epp-{namespace}-{--pool-name}.llm-d.ai"}
    leaseNamespace: {flags: [pool-namespace], env: [NAMESPACE], default: default}
    releases: {default: true}
    configFile: config-file
    configText: config-text
    bypass: [dataLayer.discovery.endpoints, dataLayer.discovery.pluginRef]
    healthPort: {flags: [grpc-health-port], default: 9003}
    probes:
      - {grpc: liveness, passes: always}
      - {grpc: readiness, passes: leader}
      - {grpc: "", passes: leader}
      - {grpc: envoy.service.ext_proc.v3.ExternalProcessor, passes: leader}
      - {grpc: "*", passes: never}
    trafficPort: {flags: [grpc-port], default: 9002}
    pool: {flags: [pool-name]}
    events: true
    overlap: true
  # Before the router, the EPP could not name its Lease or set its timings, and at first used Go's own parser.
  - &older-epp
    <<: *epp
    images: [gateway-api-inference-extension/epp]
    versions: "< 1.3.0"
    parser: go
    leaseName: {default: "epp-{namespace}-{--pool-name}.gateway-api-inference-extension.sigs.k8s.io"}
  - <<: *older-epp
    images: [llm-d-inference-scheduler]
    versions: "< 0.5.0"
  - <<: *older-epp
    images: [gateway-api-inference-extension/epp, llm-d-inference-scheduler]
    versions: ""
    parser: pflag
  # Someone's own build may be of any version. --pool-name alone is no sign: other programs have pools too.
  - <<: *epp
    images: []
    telltales: [ha-enable-leader-election, pool-name pool-namespace, pool-name pool-group, pool-name grpc-health-port]
    parser: ""
    leaseName: {flags: [ha-lease-name], default: "epp-{namespace}-{--pool-name}.<unknown>"}

  - name: epp-ha-elector
    telltales: [leader-service]
    parser: go
    sidecar: true
    election: {default: true}
    leaseName: {flags: [leader-service]}
    rights:
      - {resource: leases.coordination.k8s.io, verbs: [get, list, watch, create, update], byName: true}
      - {resource: endpointslices.discovery.k8s.io, verbs: [list, watch, create, patch], byName: true}
      - {resource: pods, verbs: [list, watch]}
    # The slowest crash is a hung EPP: 3s of silence, asked about every 0.2s, and 0.3s for the writes that follow.
    failover: {handover: 0s, crash: 3.5s}

  - &kyma
    name: lifecycle-manager
    images: [kyma-project/*/lifecycle-manager, kyma-project/lifecycle-manager]
    versions: "<= 1.5.0"
    parser: go
    election: {flags: [leader-elect], default: false}
    leaseDuration: {flags: [leader-election-lease-duration], default: 180s}
    renewDeadline: {flags: [leader-election-renew-deadline], default: 120s}
    retryPeriod: {flags: [leader-election-retry-period], default: 3s}
    checksRenewWhenOff: true
    leaseName: {default: 893110f7.kyma-project.io}
  - <<: *kyma
    versions: ""
    election: {flags: [leader-elect], default: true}

  - name: submariner-gateway
    images: [submariner-gateway]
    election: {default: true}
    leaseDuration: {env: [LEADERSHIP_LEASEDURATION]}
    renewDeadline: {env: [LEADERSHIP_RENEWDEADLINE]}
    retryPeriod: {env: [LEADERSHIP_RETRYPERIOD]}
    wholeSeconds: true
    zeroMeansDefault: true
    leaseName: {default: submariner-gateway-lock}
    leaseNamespace: {env: [SUBMARINER_NAMESPACE]}
  - name: submariner-globalnet
    images: [submariner-globalnet]
    election: {default: true}
    leaseDuration: {default: 20s}
    renewDeadline: {default: 15s}
    leaseName: {default: submariner-globalnet-lock}
    leaseNamespace: {env: [SUBMARINER_NAMESPACE]}
    releases: {default: true}
  - name: submariner-operator
    images: [submariner-operator]
    parser: go
    lifeLock: submariner-operator-lock
    election: {flags: [leader-elect], default: false}
    leaseName: {default: 2a1e5b0d.submariner.io}
    probes: [{passes: leader}]

  - &agones
    name: agones-controller
    images: [agones-controller]
    parser: pflag
    election: {flags: [leader-election], env: [LEADER_ELECTION], default: false}
    leaseName: {default: agones-controller-lock}
    leaseNamespace: {flags: [pod-namespace], env: [POD_NAMESPACE], default: agones-system}
    releases: {default: true}
  - &agones-processor
    <<: *agones
    name: agones-processor
    images: [agones-processor]
    versions: "< 1.58.0"
    leaseDuration: {flags: [lease-duration], env: [LEASE_DURATION]}
    renewDeadline: {flags: [renew-deadline], env: [RENEW_DEADLINE]}
    retryPeriod: {flags: [retry-period], env: [RETRY_PERIOD]}
    leaseName: {default: agones-processor-lock}
    leaseNamespace: {flags: [pod-namespace], env: [POD_NAMESPACE]}
    releases: {default: false}
  - {<<: *agones-processor, versions: "", releases: {default: true}}

  - &flux
    name: flux-kustomize-controller
    images: [fluxcd/kustomize-controller]
    parser: pflag
    election: {flags: [enable-leader-election], default: false}
    leaseDuration: {flags: [leader-election-lease-duration], default: 35s}
    renewDeadline: {flags: [leader-election-renew-deadline], default: 30s}
    retryPeriod: {flags: [leader-election-retry-period], default: 5s}
    leaseName: {default: kustomize-controller-leader-election}
    shardedBy: watch-label-selector
    releases: {flags: [leader-election-release-on-cancel], default: true}
  - <<: *flux
    name: flux-helm-controller
    images: [fluxcd/helm-controller]
    leaseName: {default: helm-controller-leader-election}
  - <<: *flux
    name: flux-notification-controller
    images: [fluxcd/notification-controller]
    leaseName: {default: notification-controller-leader-election}
  - &flux-source
    <<: *flux
    name: flux-source-controller
    images: [fluxcd/source-controller]
    versions: "< 1.7.0"
    leaseName: {default: source-controller-leader-election}
    healthPort: {flags: [storage-addr], env: [STORAGE_ADDR], default: 9090}
    probes: [{passes: leader}]
  - {<<: *flux-source, versions: "", healthPort: {flags: [storage-addr], env: [STORAGE_ADDRESS], default: 9090}}

  - &cert-manager
    name: cert-manager
    images: [cert-manager-controller]
    parser: pflag
    configFile: config
    election: {flags: [leader-elect], config: leaderElectionConfig.enabled, default: true}
    leaseDuration: {flags: [leader-election-lease-duration], config: leaderElectionConfig.leaseDuration, default: 60s}
    renewDeadline: {flags: [leader-election-renew-deadline], config: leaderElectionConfig.renewDeadline, default: 40s}
    retryPeriod: {flags: [leader-election-retry-period], config: leaderElectionConfig.retryPeriod, default: 15s}
    leaseName: {default: cert-manager-controller}
    leaseNamespace: {flags: [leader-election-namespace], config: leaderElectionConfig.namespace, default: kube-system}
    releases: {default: true}
    onceConfigMap: true
  - <<: *cert-manager
    name: cert-manager-cainjector
    images: [cert-manager-cainjector]
    leaseName: {default: cert-manager-cainjector-leader-election}

  - name: trust-manager
    images: [trust-manager]
    parser: pflag
    election: {flags: [leader-elect], default: true}
    leaseDuration: {flags: [leader-election-lease-duration]}
    renewDeadline: {flags: [leader-election-renew-deadline]}
    leaseName: {default: trust-manager-leader-election}
    releases: {default: true}

  - {name: external-secrets-webhook, images: [external-secrets], when: webhook, ignore: true}
  - name: external-secrets-certcontroller
    images: [external-secrets]
    when: certcontroller
    parser: pflag
    election: {flags: [enable-leader-election], default: false}
    leaseName: {default: crd-certs-controller}
  - name: external-secrets
    images: [external-secrets]
    parser: pflag
    election: {flags: [enable-leader-election], default: false}
    leaseDuration: {flags: [leader-election-lease-duration]}
    renewDeadline: {flags: [leader-election-renew-deadline]}
    retryPeriod: {flags: [leader-election-retry-period]}
    leaseName: {flags: [leader-election-id], default: external-secrets-controller}

  - name: keda
    images: [kedacore/keda]
    parser: pflag
    election: {flags: [leader-elect], default: false}
    leaseDuration: {env: [KEDA_OPERATOR_LEADER_ELECTION_LEASE_DURATION]}
    renewDeadline: {env: [KEDA_OPERATOR_LEADER_ELECTION_RENEW_DEADLINE]}
    retryPeriod: {env: [KEDA_OPERATOR_LEADER_ELECTION_RETRY_PERIOD]}
    leaseName: {flags: [leader-election-id], default: operator.keda.sh}
    leaseNamespace: {env: [POD_NAMESPACE], default: keda}

  - name: aws-load-balancer-controller
    images: [aws-load-balancer-controller]
    parser: pflag
    election: {flags: [enable-leader-election], default: true}
    leaseName: {flags: [leader-election-id], default: aws-load-balancer-controller-leader}
    leaseNamespace: {flags: [leader-election-namespace]}
    onceConfigMap: true

  - &karpenter
    name: karpenter
    images: [karpenter/controller]
    versions: "< 1.0.0"
    parser: go
    election: {flags: [leader-elect], env: [LEADER_ELECT], default: true}
    leaseName: {flags: [leader-election-name], env: [LEADER_ELECTION_NAME], default: karpenter-leader-election}
    leaseNamespace: {flags: [leader-election-namespace], env: [LEADER_ELECTION_NAMESPACE]}
    releases: {default: true}
  - <<: *karpenter
    versions: ""
    election: {flags: [disable-leader-election], env: [DISABLE_LEADER_ELECTION], inverted: true, default: true}

  - name: ingress-nginx
    images: [ingress-nginx/controller, ingress-nginx/controller-chroot]
    parser: pflag
    election: {flags: [disable-leader-election], inverted: true, default: true}
    leaseDuration: {flags: [election-ttl], default: 30s}
    renewDeadline: {ofLease: 0.5}
    retryPeriod: {ofLease: 0.25}
    zeroMeansDefault: true
    leaseName: {flags: [election-id], default: ingress-controller-leader}
    leaseNamespace: {env: [POD_NAMESPACE]}
    allActive: true
    onceConfigMap: true

  - name: nginx-ingress
    images: [nginx/nginx-ingress, nginx-plus-ingress]
    parser: go
    election: {flags: [enable-leader-election], default: true}
    leaseDuration: {default: 30s}
    renewDeadline: {ofLease: 0.5}
    retryPeriod: {ofLease: 0.25}
    leaseName: {flags: [leader-election-lock-name], default: nginx-ingress-leader-election}
    allActive: true
    onceConfigMap: true

  - name: contour
    images: [contour]
    when: serve
    election: {flags: [disable-leader-election], inverted: true, default: true}
    leaseDuration: {flags: [leader-election-lease-duration]}
    renewDeadline: {flags: [leader-election-renew-deadline]}
    retryPeriod: {flags: [leader-election-retry-period]}
    leaseName: {flags: [leader-election-resource-name], default: leader-elect}
    leaseNamespace: {flags: [leader-election-resource-namespace], env: [CONTOUR_NAMESPACE], default: projectcontour}
    releases: {default: true}
    allActive: true
    onceConfigMap: true

  - {name: envoy-gateway-without-election, images: [envoyproxy/gateway], versions: "< 1.1.0", ignore: true}
  - name: envoy-gateway
    images: [envoyproxy/gateway]
    when: server
    configFile: config-path
    election: {config: provider.kubernetes.leaderElection.disable, inverted: true, default: true}
    leaseDuration: {config: provider.kubernetes.leaderElection.leaseDuration}
    renewDeadline: {config: provider.kubernetes.leaderElection.renewDeadline}
    retryPeriod: {config: provider.kubernetes.leaderElection.retryPeriod}
    leaseName: {default: 5b9825d2.gateway.envoyproxy.io}
    leaseNamespace: {env: [ENVOY_GATEWAY_NAMESPACE], default: envoy-gateway-system}
    allActive: true

  # The sidecars name their Leases after the driver, which they learn at run time.
  - {name: csi-per-node, images: [csi-provisioner, csi-snapshotter], when: --node-deployment, ignore: true}
  - &csi
    name: csi-provisioner
    images: [csi-provisioner]
    parser: pflag
    election: {flags: [leader-election, enable-leader-election], default: false}
    leaseDuration: {flags: [leader-election-lease-duration]}
    renewDeadline: {flags: [leader-election-renew-deadline]}
    retryPeriod: {flags: [leader-election-retry-period], default: 5s}
    leaseNamespace: {flags: [leader-election-namespace], env: [POD_NAMESPACE]}
  - {<<: *csi, name: csi-attacher, images: [csi-attacher], parser: go, onceConfigMap: true}
  - {<<: *csi, name: csi-resizer, images: [csi-resizer], parser: go}
  - {<<: *csi, name: csi-snapshotter, images: [csi-snapshotter], parser: go}
  - {<<: *csi, name: csi-health-monitor, images: [csi-external-health-monitor-controller], parser: go}
  - {<<: *csi, name: snapshot-controller, images: [snapshot-controller], parser: go, leaseName: {default: snapshot-controller-leader}}

  # The tags v1.1.0 and v1.1.1 have no election, but users of the image v1.1.0 saw it elect.
  - {name: argo-rollouts-without-election, images: [argo-rollouts], versions: "< 1.1.0 || 1.1.1", ignore: true}
  - &rollouts
    name: argo-rollouts
    images: [argo-rollouts]
    versions: "< 1.10.0"
    parser: pflag
    election: {flags: [leader-elect], default: true}
    leaseDuration: {flags: [leader-election-lease-duration]}
    renewDeadline: {flags: [leader-election-renew-deadline]}
    retryPeriod: {flags: [leader-election-retry-period]}
    leaseName: {default: argo-rollouts-controller-lock}
    leaseNamespace: {env: [POD_NAMESPACE]}
  - {<<: *rollouts, versions: "", shardedBy: instance-id}
  - {name: argo-workflows-without-election, images: [argoproj/workflow-controller], versions: "< 3.0.0", ignore: true}
  # Its Lease's name takes an instance ID from a ConfigMap that is not mounted.
  - name: argo-workflows
    images: [argoproj/workflow-controller]
    parser: pflag
    election: {env: [LEADER_ELECTION_DISABLE], inverted: true, default: true}
    leaseDuration: {env: [LEADER_ELECTION_LEASE_DURATION]}
    renewDeadline: {env: [LEADER_ELECTION_RENEW_DEADLINE]}
    retryPeriod: {env: [LEADER_ELECTION_RETRY_PERIOD], default: 5s}
    leaseNamespace: {flags: [namespace]}

  - {name: opentelemetry-webhook, images: [opentelemetry-operator], when: webhook-server, ignore: true}
  - &opentelemetry
    name: opentelemetry-operator
    images: [opentelemetry-operator]
    versions: "< 0.46.0"
    parser: pflag
    configFile: config-file
    election: {flags: [enable-leader-election], env: [ENABLE_LEADER_ELECTION], config: enable-leader-election, default: false}
    leaseName: {default: 9f7554c3.opentelemetry.io}
    onceConfigMap: true
  - &opentelemetry-slower
    <<: *opentelemetry
    versions: "< 0.104.0"
    leaseDuration: {default: 137s}
    renewDeadline: {default: 107s}
    retryPeriod: {default: 26s}
  - {<<: *opentelemetry-slower, versions: "", releases: {default: true}, onceConfigMap: false}

  - name: datadog-operator
    images: [datadog/operator, datadoghq/operator, registry.datadoghq.com/operator]
    parser: go
    election: {flags: [enable-leader-election], env: [DD_LEADER_ELECTION_ENABLED], default: true}
    leaseDuration: {flags: [leader-election-lease-duration], env: [DD_LEADER_ELECTION_LEASE_DURATION], default: 60s}
    renewDeadline: {ofLease: 0.5}
    retryPeriod: {ofLease: 0.25}
    leaseName: {default: datadog-operator-lock}
    onceConfigMap: true

  - name: reloader
    images: [stakater/reloader]
    when: --enable-ha
    parser: pflag
    election: {flags: [enable-ha], default: false}
    leaseName: {default: stakater-reloader-lock}
    leaseNamespace: {env: [POD_NAMESPACE]}
    releases: {default: true}

  # Its gRPC server, which its own manifests probe, starts only on the leader.
  - name: barman-cloud
    images: [plugin-barman-cloud]
    when: operator
    parser: pflag
    election: {flags: [leader-elect], default: false}
    leaseName: {default: 822e3f5c.cnpg.io}
    releases: {default: true}
    healthPort: {flags: [server-address]}
    probes: [{passes: leader}]

  # Vault locks through its storage. A standby answers its health path with 429, unless asked not to.
  - &vault
    name: vault
    images: [vault, vault-enterprise]
    when: server
    election: {default: true}
    ownLock: true
    probes:
      - {path: "/v1/sys/health?standbyok=true", passes: always}
      - {pathLike: '[?&](standbyok=(1|t|T|true|True|TRUE)|standbycode=[23]\d\d)(&|$)', passes: always}
      - {pathLike: '^/v1/sys/health(\?|$)', passes: leader}
  - {<<: *vault, name: openbao, images: [openbao, openbao-ubi]}

  - {name: external-dns, images: [external-dns], election: {default: false}}

  # A kubebuilder manager whose replicas all serve a webhook, and never elect.
  - {name: gatekeeper, images: [gatekeeper], ignore: true}

  - name: cluster-autoscaler
    images: [cluster-autoscaler]
    parser: pflag
    underscores: true
    election: {flags: [leader-elect], default: true}
    leaseDuration: {flags: [leader-elect-lease-duration]}
    renewDeadline: {flags: [leader-elect-renew-deadline]}
    retryPeriod: {flags: [leader-elect-retry-period]}
    leaseName: {flags: [leader-elect-resource-name], default: cluster-autoscaler}
    leaseNamespace: {flags: [namespace], default: kube-system}
  - &vpa
    name: vpa-updater
    images: [vpa-updater]
    parser: pflag
    underscores: true
    election: {flags: [leader-elect], default: false}
    leaseDuration: {flags: [leader-elect-lease-duration]}
    renewDeadline: {flags: [leader-elect-renew-deadline]}
    retryPeriod: {flags: [leader-elect-retry-period]}
    leaseName: {flags: [leader-elect-resource-name], default: vpa-updater}
    leaseNamespace: {flags: [leader-elect-resource-namespace], default: kube-system}
    releases: {default: true}
  - &vpa-recommender
    <<: *vpa
    name: vpa-recommender
    images: [vpa-recommender]
    versions: "< 1.3.0"
    leaseName: {flags: [leader-elect-resource-name], default: vpa-recommender}
  - {<<: *vpa-recommender, versions: "", leaseName: {flags: [leader-elect-resource-name], default: vpa-recommender-lease}}
  # It writes a Lease only to show that it is alive, and all its replicas serve.
  - {name: vpa-admission-controller, images: [vpa-admission-controller], election: {default: false}, allActive: true}

  - name: kube-controller-manager
    images: [kube-controller-manager]
    commands: [kube-controller-manager]
    platform: true
    parser: pflag
    election: {flags: [leader-elect], default: true}
    leaseDuration: {flags: [leader-elect-lease-duration]}
    renewDeadline: {flags: [leader-elect-renew-deadline]}
    retryPeriod: {flags: [leader-elect-retry-period]}
    leaseName: {flags: [leader-elect-resource-name], default: kube-controller-manager}
    leaseNamespace: {flags: [leader-elect-resource-namespace], default: kube-system}
  - name: kube-scheduler
    images: [kube-scheduler]
    commands: [kube-scheduler]
    configKind: KubeSchedulerConfiguration
    platform: true
    releases: {default: true}
    parser: pflag
    configFile: config
    election: {flags: [leader-elect], config: leaderElection.leaderElect, default: true}
    leaseDuration: {flags: [leader-elect-lease-duration], config: leaderElection.leaseDuration}
    renewDeadline: {flags: [leader-elect-renew-deadline], config: leaderElection.renewDeadline}
    retryPeriod: {flags: [leader-elect-retry-period], config: leaderElection.retryPeriod}
    leaseName: {flags: [leader-elect-resource-name], config: leaderElection.resourceName, default: kube-scheduler}
    leaseNamespace:
      {flags: [leader-elect-resource-namespace], config: leaderElection.resourceNamespace, default: kube-system}
  - {name: descheduler-dry-run, images: [descheduler], when: --dry-run, ignore: true}
  - name: descheduler
    images: [descheduler]
    parser: pflag
    election: {flags: [leader-elect], default: false}
    leaseDuration: {flags: [leader-elect-lease-duration], default: 137s}
    renewDeadline: {flags: [leader-elect-renew-deadline], default: 107s}
    retryPeriod: {flags: [leader-elect-retry-period], default: 26s}
    leaseName: {flags: [leader-elect-resource-name], default: descheduler}
    leaseNamespace: {flags: [leader-elect-resource-namespace], default: kube-system}
    releases: {default: true}

  - &operator-sdk
    name: helm-operator
    images: [operator-framework/helm-operator]
    commands: [helm-operator]
    parser: pflag
    election: {flags: [leader-elect, enable-leader-election], default: false}
    leaseName: {flags: [leader-election-id], env: [OPERATOR_NAME]}
    leaseNamespace: {flags: [leader-election-namespace]}
  - <<: *operator-sdk
    name: ansible-operator
    images: [operator-framework/ansible-operator]
    commands: [ansible-operator]
    leaseDuration: {flags: [leader-elect-lease-duration]}
    renewDeadline: {flags: [leader-elect-renew-deadline]}

  # Families: only what the manifest states counts as proof of their timings and namespace.
  - name: kyverno
    family: true
    images: [kyverno/kyverno, kyverno/background-controller, kyverno/cleanup-controller, kyverno/reports-controller]
    election: {default: true}
    leaseNamespace: {env: [KYVERNO_NAMESPACE]}
  - name: argo-events
    family: true
    images: [argoproj/argo-events]
    when: controller
    parser: pflag
    election: {flags: [leader-election], default: true}
    leaseName: {default: argo-events-controller}

  # Kafka elects leaders for its partitions, not among its pods.
  - {name: kafka, family: true, ignore: true, election: {like: '(unclean|preferred)leaderelect'}}
  # A pattern sees a name in lower case and without its separators: X_LEADER_ELECTION is xleaderelection.
  # It also sees it without the switch's prefix, so that X_LEASE_NAME is leasename beside that switch.
  - &unknown
    name: unknown
    family: true
    telltales: [leader-elect, enable-leader-election, leader-election, disable-leader-election]
    booleans: [leader-elect, enable-leader-election, leader-election, disable-leader-election]
    configPath: {like: '^(manager|controller|operator)?config(uration)?(file|path)?$'}
    election:
      like: 'leaderelect(ion)?(enabled?|disabled?)?$'
      invertedLike: '(disable|skip|^no)leaderelect(ion)?$|disabled?$'
    leaseDuration: {like: '(leaderelect(ion)?(lease)?|^lease)duration(seconds)?$'}
    renewDeadline: {like: '(leaderelect(ion)?(lease)?|^)renewdeadline(seconds)?$'}
    retryPeriod: {like: '(leaderelect(ion)?(lease)?|^)retryperiod(seconds)?$'}
    leaseName: {like: 'leaderelect(ion)?(id|(lease|lock|resource)?name)$|^(electionid|lease(lock)?name)$'}
    leaseNamespace: {like: '(leaderelect(ion)?(lease|lock|resource)?|^election|^lease(lock)?)namespace$'}
    releases: {like: 'leaderelect(ion)?releaseoncancel$'}
    onceConfigMap: true
  # The second layout of kubebuilder, from when the lock was a ConfigMap.
  - &kubebuilder
    <<: *unknown
    name: kubebuilder
    telltales: []
    commands: [manager]
    images: [/controller]
    when: --enable-leader-election
    parser: go
  - <<: *kubebuilder
    when: ""
    onceConfigMap: false
