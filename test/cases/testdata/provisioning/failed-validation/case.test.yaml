name: >-
  A bad edit fails an installed cluster's request, whose updateTime is rewritten on each retry, so the condition dates the failure.
  A second request names a cluster it does not own; that ClusterInstance must not be compared with it.
objectFiles: [objects.yaml]
at: 2026-08-10T10:00:00Z
states:
  provisioning_request_disagreement: ok
  provisioning_request_failed: ok
  provisioning_request_stalled: ok
findings:
  - {check: provisioning_request_failed, severity: warning, since: "2026-08-10T08:00:01Z", labels: {name: 670b0574-2247-4f53-9fa2-b425a3017e8c, target_cluster: kauri, reason: Preparation}}
  - {check: provisioning_request_failed, severity: warning, since: "2026-08-10T09:00:01Z", labels: {name: e0ab6959-3124-489b-a4c0-e41c9cd4c7a8, target_cluster: larch, reason: Preparation}}
