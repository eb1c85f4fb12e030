name: >-
  ferrule waits for a manual approval, beside a failed plan that was superseded. gimlet's plan failed although its CSV succeeded,
  and a stale copy of that CSV says Failed. hasp's plan was approved a moment ago after a month, and its CSV, installed long ago,
  lost its pod five minutes ago. A catalog is reconnecting.
objectFiles: [objects.yaml]
at: 2026-10-20T12:00:00Z
states:
  object_stalled: ok
  object_failed: ok
  object_unreconciled: ok
  object_deletion_stuck: ok
findings: []
