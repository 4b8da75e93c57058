# What each program does, read from its source. docs/rules.md explains the fields.
# The first row that matches a container wins, so special cases come before their general row.
programs:
  - &epp
    name: epp
    images: [llm-d-router-endpoint-picker, llm-d-inference-scheduler]
    telltales: [pool-name, ha-enable-leader-election]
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
  - <<: *epp
    images: [gateway-api-inference-extension/epp]
    telltales: []
    leaseName: {default: "epp-{namespace}-{--pool-name}.gateway-api-inference-extension.sigs.k8s.io"}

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
    # The slowest crash to notice is a hung EPP: 3s of silence, asked about every 0.2s.
    failover: {handover: 0s, crash: 3.2s}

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
  - <<: *agones
    name: agones-processor
    images: [agones-processor]
    leaseDuration: {flags: [lease-duration], env: [LEASE_DURATION]}
    renewDeadline: {flags: [renew-deadline], env: [RENEW_DEADLINE]}
    retryPeriod: {flags: [retry-period], env: [RETRY_PERIOD]}
    leaseName: {default: agones-processor-lock}
    leaseNamespace: {flags: [pod-namespace], env: [POD_NAMESPACE]}
    releases: {default: false}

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
  - <<: *flux
    name: flux-source-controller
    images: [fluxcd/source-controller]
    leaseName: {default: source-controller-leader-election}
    healthPort: {flags: [storage-addr], env: [STORAGE_ADDR], default: 9090}
    probes: [{passes: leader}]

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

  - {name: csi-provisioner-per-node, images: [csi-provisioner], when: --node-deployment, ignore: true}
  - name: csi-provisioner
    images: [csi-provisioner]
    parser: pflag
    election: {flags: [leader-election, enable-leader-election], default: false}
    leaseDuration: {flags: [leader-election-lease-duration]}
    renewDeadline: {flags: [leader-election-renew-deadline]}
    retryPeriod: {flags: [leader-election-retry-period], default: 5s}
    leaseNamespace: {flags: [leader-election-namespace], env: [POD_NAMESPACE]}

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
  - name: kube-scheduler
    images: [kube-scheduler]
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

  # Families: the image says nothing, so only what the manifest states counts as proof.
  - &unknown
    name: unknown
    family: true
    telltales: [leader-elect, enable-leader-election, leader-election]
    election: {flags: [leader-elect, enable-leader-election, leader-election]}
    leaseDuration: {flags: [leader-election-lease-duration, leader-elect-lease-duration]}
    renewDeadline: {flags: [leader-election-renew-deadline, leader-elect-renew-deadline]}
    retryPeriod: {flags: [leader-election-retry-period, leader-elect-retry-period]}
    leaseName: {flags: [leader-election-id, leader-election-name, leader-elect-resource-name]}
    leaseNamespace: {flags: [leader-election-namespace, leader-elect-resource-namespace]}
    onceConfigMap: true
  - <<: *unknown
    telltales: [disable-leader-election]
    election: {flags: [disable-leader-election], inverted: true}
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
