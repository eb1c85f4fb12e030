# ACM's classic collector merges this with the hub's allowlist, for this namespace alone.
apiVersion: v1
kind: ConfigMap
metadata:
  name: observability-metrics-custom-allowlist
  namespace: fleetdrift
data:
  uwl_metrics_list.yaml: |
    matches:
      - __name__=~"fleetdrift[_:].+"
      - __name__=~"process_cpu_seconds_total|process_resident_memory_bytes|go_goroutines",job="fleetdrift"
