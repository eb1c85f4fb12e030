name: >-
  The controller has stopped. Each age counts from the limit of the template, or of the request where it overrides that, even
  downwards. The template edge-plain sets none; a namesake with 12h failed validation and is not used.
objectFiles: [objects.yaml]
at: 2026-08-10T12:00:00Z
states:
  provisioning_request_disagreement: partial
  provisioning_request_failed: ok
  provisioning_request_stalled: ok
findings:
  - {check: provisioning_request_stalled, severity: warning, since: "2026-08-10T11:00:00Z", labels: {name: 32d9bae9-8d1a-4b91-9caa-d96475e95c39, target_cluster: alder, reason: Hardware}}
  - {check: provisioning_request_stalled, severity: warning, since: "2026-08-10T11:25:00Z", labels: {name: c6c24efc-e31b-46dd-bb1a-78ba53813fc8, target_cluster: beech, reason: Hardware}}
  - {check: provisioning_request_stalled, severity: warning, since: "2026-08-10T11:10:00Z", labels: {name: f40f14e3-665f-4cd3-97a5-aa387cfbbdb8, target_cluster: cedar, reason: Installation}}
  - {check: provisioning_request_stalled, severity: warning, since: "2026-08-10T10:30:00Z", labels: {name: 3754cc5e-936e-43d9-b7ea-0ee871af719a, target_cluster: elm, reason: Configuration}}
  - {check: provisioning_request_stalled, severity: warning, since: "2026-08-10T11:00:00Z", labels: {name: 5d0a2297-c1ee-4c2e-9a5f-f8d12699da03, target_cluster: fir, reason: Upgrade}}
  - {check: provisioning_request_stalled, severity: warning, since: "2026-08-10T10:50:00Z", labels: {name: 6966490b-09e3-4d09-ba1d-18b880039612, target_cluster: ginkgo, reason: Installation}}
