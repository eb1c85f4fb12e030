# What kube-state-metrics has to export before PromQL could attempt the
# provisioning and placement checks. A fuller set would cost it more.
kind: CustomResourceStateMetrics
spec:
  resources:
    - groupVersionKind: {group: cluster.open-cluster-management.io, version: v1, kind: ManagedCluster}
      labelsFromPath:
        target_cluster: [metadata, name]
      metrics:
        - name: cluster_labels
          help: The labels that the placements use.
          each:
            type: Info
            info:
              labelsFromPath:
                managed: [metadata, labels, managed]
                wave: [metadata, labels, wave]
                zone: [metadata, labels, zone]
        - name: cluster_taints
          help: One series for each taint.
          each:
            type: Info
            info:
              path: [spec, taints]
              labelsFromPath: {taint: [key], effect: [effect]}
    - groupVersionKind: {group: cluster.open-cluster-management.io, version: v1beta1, kind: Placement}
      labelsFromPath:
        object_namespace: [metadata, namespace]
        placement: [metadata, name]
      metrics:
        - name: tolerations
          help: One series for each toleration.
          each:
            type: Info
            info:
              path: [spec, tolerations]
              labelsFromPath: {taint: [key]}
    - groupVersionKind: {group: cluster.open-cluster-management.io, version: v1beta1, kind: PlacementDecision}
      labelsFromPath:
        object_namespace: [metadata, namespace]
        placement: [metadata, labels, cluster.open-cluster-management.io/placement]
      metrics:
        - name: decisions
          help: One series for each decided cluster.
          each:
            type: Info
            info:
              path: [status, decisions]
              labelsFromPath: {target_cluster: [clusterName]}
    - groupVersionKind: {group: clcm.openshift.io, version: v1alpha1, kind: ProvisioningRequest}
      labelsFromPath:
        request: [metadata, name]
      metrics:
        - name: phases
          help: When the phase was written.
          each:
            type: Gauge
            gauge:
              path: [status, provisioningStatus, updateTime]
          labelsFromPath:
            phase: [status, provisioningStatus, provisioningPhase]
            target_cluster: [status, extensions, clusterDetails, name]
        - name: request_conditions
          help: When each condition changed.
          each:
            type: Gauge
            gauge:
              path: [status, conditions]
              valueFrom: [lastTransitionTime]
              labelsFromPath: {condition: [type], status: [status], reason: [reason]}
    - groupVersionKind: {group: siteconfig.open-cluster-management.io, version: v1alpha1, kind: ClusterInstance}
      labelsFromPath:
        target_cluster: [metadata, name]
      metrics:
        - name: installs
          help: When the Provisioned condition changed.
          each:
            type: Gauge
            gauge:
              path: [status, conditions, "[type=Provisioned]"]
              valueFrom: [lastTransitionTime]
              labelsFromPath: {status: [status], reason: [reason]}
