# Reports the clusters on which nothing would scrape fleetdrift. It only informs,
# since the setting is in a ConfigMap that belongs to the cluster's owner.
apiVersion: policy.open-cluster-management.io/v1
kind: Policy
metadata:
  name: fleetdrift-monitoring-enabled
  namespace: fleetdrift-policies
spec:
  disabled: false
  remediationAction: inform
  policy-templates:
    - objectDefinition:
        apiVersion: policy.open-cluster-management.io/v1
        kind: ConfigurationPolicy
        metadata:
          name: fleetdrift-monitoring-enabled
        spec:
          remediationAction: inform
          severity: medium
          object-templates:
            # It exists only while enableUserWorkload is true.
            - complianceType: musthave
              objectDefinition:
                apiVersion: apps/v1
                kind: StatefulSet
                metadata:
                  name: prometheus-user-workload
                  namespace: openshift-user-workload-monitoring
