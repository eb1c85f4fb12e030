name: >-
  4.21: updateTime is a minute old on every request, as each pass rewrites it. An image-based upgrade, which the controller never
  times out, has run for 6h; a firmware update for 3h; and an install for 2h40m. No template is in the dump, so the default limits
  hold.
objectFiles: [objects.yaml]
at: 2026-08-10T12:00:00Z
states:
  provisioning_request_disagreement: partial
  provisioning_request_failed: ok
  provisioning_request_stalled: ok
findings:
  - {check: provisioning_request_stalled, severity: warning, since: "2026-08-10T10:00:00Z", labels: {name: a86a55ab-3fec-47ca-b4b5-54b5bdd82299, target_cluster: hazel, reason: Upgrade}}
  - {check: provisioning_request_stalled, severity: warning, since: "2026-08-10T10:30:00Z", labels: {name: 2eaf347e-f9c1-486d-a3fb-f01a3e3d93cf, target_cluster: ilex, reason: Hardware}}
  - {check: provisioning_request_stalled, severity: warning, since: "2026-08-10T10:50:00Z", labels: {name: 8636aeb1-ee59-46a8-969c-262adf21c4d5, target_cluster: juniper, reason: Installation}}
