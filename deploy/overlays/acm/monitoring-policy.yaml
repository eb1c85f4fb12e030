# Reports the clusters on which nothing would scrape fleetdrift, or whose alerts cannot reach
# the hub. It only informs, since the settings are in ConfigMaps that belong to the cluster's owner.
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
    - objectDefinition:
        apiVersion: policy.open-cluster-management.io/v1
        kind: ConfigurationPolicy
        metadata:
          name: fleetdrift-alerts-reach-the-hub
        spec:
          remediationAction: inform
          severity: high
          object-templates:
            # ACM forwards alerts by adding the hub's Alertmanager to this ConfigMap, and knows that entry by
            # the name of its CA. Without it, the policy asks for a ConfigMap whose name says what is wrong.
            - complianceType: musthave
              objectDefinition:
                apiVersion: v1
                kind: ConfigMap
                metadata:
                  namespace: openshift-user-workload-monitoring
                  name: >-
                    {{ $config := "" -}}
                    {{ with (lookup "v1" "ConfigMap" "openshift-user-workload-monitoring" "user-workload-monitoring-config").data -}}
                    {{ $config = index . "config.yaml" | default "" }}{{ end -}}
                    {{ if or (contains "hub-alertmanager-router-ca" $config) (contains "obs-alertmanager-mtls-ca" $config) -}}
                    user-workload-monitoring-config{{ else }}alerts-are-not-forwarded-to-the-hub{{ end }}
