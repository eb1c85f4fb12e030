name: >-
  An edited request and a new one are both untouched by the controller. Nothing dates the edit; the new request has waited since its
  creation.
objectFiles: [objects.yaml]
at: 2026-08-10T10:00:00Z
states:
  provisioning_request_disagreement: ok
  provisioning_request_failed: ok
  provisioning_request_stalled: ok
findings:
  - {check: provisioning_request_disagreement, severity: warning, since: unknown, labels: {name: 1c2df209-f1de-43b4-98cd-b5662d32741a, target_cluster: ilex, reason: SpecNotObserved}}
  - {check: provisioning_request_disagreement, severity: warning, since: "2026-08-10T09:20:00Z", labels: {name: deb651dd-7c1d-4bf0-b612-512a21ac1149, target_cluster: juniper, reason: SpecNotObserved}}
