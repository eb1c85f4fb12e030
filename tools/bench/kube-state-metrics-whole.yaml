# For a whole hub, this continues the list in kube-state-metrics.yaml, with one series for each further object.
    - groupVersionKind: {group: hive.openshift.io, version: v1, kind: ClusterDeployment}
      labelsFromPath: {object_namespace: [metadata, namespace], name: [metadata, name]}
      metrics:
        - name: deployments
          help: When the ClusterInstallCompleted condition changed.
          each:
            type: Gauge
            gauge:
              path: [status, conditions, "[type=ClusterInstallCompleted]"]
              valueFrom: [lastTransitionTime]
              labelsFromPath: {status: [status], reason: [reason]}
    - groupVersionKind: {group: extensions.hive.openshift.io, version: v1beta1, kind: AgentClusterInstall}
      labelsFromPath: {object_namespace: [metadata, namespace], name: [metadata, name]}
      metrics:
        - name: installers
          help: When the Completed condition changed.
          each:
            type: Gauge
            gauge:
              path: [status, conditions, "[type=Completed]"]
              valueFrom: [lastTransitionTime]
              labelsFromPath: {status: [status], reason: [reason]}
    - groupVersionKind: {group: agent-install.openshift.io, version: v1beta1, kind: InfraEnv}
      labelsFromPath: {object_namespace: [metadata, namespace], name: [metadata, name]}
      metrics:
        - name: images
          help: When the ImageCreated condition changed.
          each:
            type: Gauge
            gauge:
              path: [status, conditions, "[type=ImageCreated]"]
              valueFrom: [lastTransitionTime]
              labelsFromPath: {status: [status], reason: [reason]}
    - groupVersionKind: {group: agent-install.openshift.io, version: v1beta1, kind: Agent}
      labelsFromPath: {object_namespace: [metadata, namespace], name: [metadata, name]}
      metrics:
        - name: agents
          help: When the Installed condition changed.
          each:
            type: Gauge
            gauge:
              path: [status, conditions, "[type=Installed]"]
              valueFrom: [lastTransitionTime]
              labelsFromPath: {status: [status], reason: [reason]}
    - groupVersionKind: {group: metal3.io, version: v1alpha1, kind: BareMetalHost}
      labelsFromPath: {object_namespace: [metadata, namespace], name: [metadata, name]}
      metrics:
        - name: hosts
          help: The host's state.
          each:
            type: Info
            info:
              labelsFromPath: {state: [status, provisioning, state]}
    - groupVersionKind: {group: addon.open-cluster-management.io, version: v1alpha1, kind: ManagedClusterAddOn}
      labelsFromPath: {object_namespace: [metadata, namespace], name: [metadata, name]}
      metrics:
        - name: addons
          help: When the Available condition changed.
          each:
            type: Gauge
            gauge:
              path: [status, conditions, "[type=Available]"]
              valueFrom: [lastTransitionTime]
              labelsFromPath: {status: [status], reason: [reason]}
    - groupVersionKind: {group: policy.open-cluster-management.io, version: v1, kind: Policy}
      labelsFromPath: {object_namespace: [metadata, namespace], name: [metadata, name]}
      metrics:
        - name: policies
          help: The policy's verdict.
          each:
            type: Info
            info:
              labelsFromPath: {state: [status, compliant]}
