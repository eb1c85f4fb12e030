name: >-
  One request is progressing with failed hardware, one pending with failed validation; neither also counts as stalled. The hardware
  condition went from False/InProgress to False/Failed, which moves no timestamp, so its age is unknown.
objectFiles: [objects.yaml]
at: 2026-08-10T10:00:00Z
states:
  provisioning_request_disagreement: partial
  provisioning_request_failed: ok
  provisioning_request_stalled: ok
findings:
  - {check: provisioning_request_disagreement, severity: warning, since: unknown, labels: {name: 078e7527-4223-4cf5-a99f-90ec8da90070, target_cluster: birch, reason: FailureNotReported}}
  - {check: provisioning_request_disagreement, severity: warning, since: "2026-08-10T08:10:02Z", labels: {name: 79851b93-cc33-45ec-8762-91fa7267078d, target_cluster: cedar, reason: FailureNotReported}}
